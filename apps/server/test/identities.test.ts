import assert from "node:assert/strict";
import { matchMaker } from "@colyseus/core";
import { Identities } from "../src/platform/players/identities.ts";
import { Sanctions } from "../src/platform/players/sanctions.ts";

describe("a change of keys", () => {
  it("has the sanctions read again only for a player who has one, and once for a burst", async () => {
    const sanctions = new Sanctions(true);
    sanctions.replace([{ kind: "mute", target: "muted", untilMs: Infinity, newName: "" }]);
    const identities = new Identities({ sanctions, rooms: { visitors: [], forget() {} } } as never);
    let reads = 0;
    identities.keysChanged.add(() => reads++);
    const retire = (id: string) =>
      identities.retired.ask(matchMaker.processId, { players: [id], cause: "replaced" });
    await retire("made-up");
    assert.equal(reads, 0);
    await Promise.all(Array.from({ length: 290 }, () => retire("muted")));
    assert.equal(reads, 1);
  });
});
