import assert from "node:assert/strict";
import type { LobbyNotices } from "@zmeika/protocol";
import { useServer } from "../support/test-server.ts";
import { until } from "../support/until.ts";

describe("the lobby", () => {
  const server = useServer({ limits: { maxRoomsPerAddress: 200 } });

  it("sends a game's latest listing at most four times a second, and nothing of its process", async () => {
    const lobby = await server.sdk.joinOrCreate("lobby");
    const updates: LobbyNotices["+"][1][] = [];
    lobby.onMessage("*", () => undefined);
    lobby.onMessage("+", ([, room]: LobbyNotices["+"]) => updates.push(room));

    const startedAt = performance.now();
    const { id } = await server.create();
    for (let count = 0; count < 12; count++) await server.join(id, { watch: true });
    await until(() => updates.at(-1)?.metadata.spectators === 12);

    assert.ok(updates.length <= 1 + Math.ceil((performance.now() - startedAt) / 250));
    assert.deepEqual(Object.keys(updates[0]), ["roomId", "name", "metadata"]);
    await lobby.leave();
  });

  it("shows no more than a hundred games, the open ones first, and sends a crowd of changes as one list", async () => {
    const ask = (options: object) =>
      fetch(`${server.origin}/matchmake/create/match`, {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: JSON.stringify(options),
      });
    await Promise.all(Array.from({ length: 110 }, () => ask({ players: 1 })));
    const lobby = await server.sdk.joinOrCreate("lobby");
    const lists: LobbyNotices["rooms"][] = [];
    lobby.onMessage("*", () => undefined);
    lobby.onMessage("rooms", (list) => lists.push(list));
    await until(() => lists.length > 0);
    await Promise.all(Array.from({ length: 20 }, () => ask({ players: 4 })));
    await until(() => lists.at(-1).some(({ metadata }) => metadata.open));
    assert.deepEqual(new Set(lists.map(({ length }) => length)), new Set([100]));
    await lobby.leave();
  });
});
