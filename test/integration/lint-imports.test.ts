import assert from "node:assert/strict";
import { resolve } from "node:path";
import plugin from "../../scripts/lint-imports.js";

function complaints(file: string, source: string) {
  const messages = [];
  const [visit] = Object.values(
    plugin.rules.imports.create({ filename: resolve(file), report: ({ message }) => messages.push(message) }),
  );
  visit({ source: { value: source } });
  return messages.join();
}

describe("the linter's rule on imports", () => {
  for (const [file, allowed, refused, reason] of [
    ["packages/client/src/a.ts", "@zmeika/rules", "@zmeika/server", /by name: protocol rules/],
    ["packages/rules/src/a/b.ts", "../c.ts", "../../../client/src/index.ts", /by name: none/],
    ["apps/web/src/app/a.ts", "../features/modes.ts", "../features/match/play.tsx", /its registry/],
    ["apps/server/src/platform/store/a.ts", "../net/b.ts", "../rooms/b.ts", /folders below/],
    ["apps/server/src/modes/match/a.ts", "../../platform/b.ts", "../../features/daily/b.ts", /folders below/],
    ["apps/server/src/modes/match/a.ts", "./b.ts", "../../server.ts", /folders below/],
  ] as const)
    it(`lets ${file} import ${allowed}, but not ${refused}`, () => {
      assert.equal(complaints(file, allowed), "");
      assert.match(complaints(file, refused), reason);
    });
});
