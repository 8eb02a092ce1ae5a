import assert from "node:assert/strict";
import type { AnySession } from "@zmeika/client";

describe("a room that the idle limit has closed", () => {
  // The page's texts read the browser's languages as they load, and older versions of Node have no navigator.
  const lacksNavigator = !("navigator" in globalThis);
  before(() => lacksNavigator && Object.assign(globalThis, { navigator: { languages: ["en"] } }));
  after(() => lacksNavigator && Reflect.deleteProperty(globalThis, "navigator"));

  for (const [isOnlyResultLeft, title] of [
    [true, "stays on the screen if it shows a result"],
    [false, "gives way to a notice if it shows no result"],
  ] as const)
    it(title, async () => {
      const { OpenRoom } = await import("../../src/app/open-room.ts");
      const session = {
        kind: "match",
        ticket: "t",
        connection: "idle",
        isOnlyResultLeft,
        on: () => () => undefined,
      };
      let hasEnded = false;
      new OpenRoom(session as unknown as AnySession, () => (hasEnded = true), assert.fail);
      await Promise.resolve();
      assert.equal(hasEnded, !isOnlyResultLeft);
    });
});
