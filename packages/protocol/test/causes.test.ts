import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { CAUSES } from "../src/refusals/causes.ts";

describe("the causes of refusals", () => {
  it("are all listed in docs/protocol.md, under their reasons and with their params", () => {
    const page = readFileSync(new URL("../../../docs/protocol.md", import.meta.url), "utf8");
    const documented = [...page.matchAll(/^- \*\*(\w+):\*\* (.*)/gm)].flatMap(([, reason, list]) =>
      [...list.matchAll(/`(.+?)`/g)].map(([, cause]) => `${reason}: ${cause}`),
    );
    const defined = Object.entries(CAUSES).map(([why, [reason, sentence]]) => {
      const params = sentence.match(/(?<=\{\{)\w+/g);
      return `${reason}: ${why}${params ? `(${params.join(", ")})` : ""}`;
    });
    assert.deepEqual(documented.sort(), defined.sort());
  });
});
