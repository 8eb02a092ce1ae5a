import assert from "node:assert/strict";
import type { LobbyNotices } from "@zmeika/protocol";
import { useServer } from "../support/test-server.ts";
import { until } from "../support/until.ts";

describe("the lobby", () => {
  const server = useServer();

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
});
