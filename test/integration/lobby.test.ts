import assert from "node:assert/strict";
import type { LobbyNotices } from "@zmeika/protocol";
import { until } from "@zmeika/testkit";
import { useServer } from "../support/test-server.ts";

describe("the lobby", () => {
  const server = useServer({ limits: { maxRoomsPerAddress: 200 }, trustProxy: ["loopback"] });
  const ask = async (address: number, options: object) => {
    const response = await fetch(`${server.origin}/matchmake/create/match`, {
      method: "POST",
      headers: { "content-type": "application/json", "x-forwarded-for": `192.0.2.${address}` },
      body: JSON.stringify(options),
    });
    return (await response.json()).roomId;
  };

  it("is not a game itself, so it cannot be entered by its id", async () => {
    const lobby = await server.sdk.joinOrCreate("lobby");
    lobby.onMessage("*", () => undefined);
    await assert.rejects(server.client.api.game(lobby.roomId), { why: "gameGone" });
    await assert.rejects(server.client.enter(lobby.roomId), { why: "gameGone" });
  });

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

  it("counts the players who are there, also while their seats are kept, and not one who has gone", async () => {
    const [ann, , cy] = await server.start(["Ann", "Bob", "Cy"], { duration: 10 });
    const listed = async (): Promise<string> => {
      const { seats, names } = (await server.client.api.game(ann.id)).metadata;
      return `${seats} ${names.join()}`;
    };
    await cy.leave();
    await until(async () => (await listed()) === "2/3 Ann,Bob");
    server.clock.advance(10_000);
    await until(() => ann.game.phase === "finished");
    assert.equal(await listed(), "2/3 Ann,Bob");
    ann.rematch();
    await until(() => ann.game.phase === "waiting");
    assert.equal(await listed(), "2/3 Ann,Bob");
  });

  it("shows no more than a hundred games, the open ones first, and sends a crowd of changes as one list", async () => {
    await Promise.all(Array.from({ length: 110 }, (_, index) => ask(index, { players: 1 })));
    const lobby = await server.sdk.joinOrCreate("lobby");
    const lists: LobbyNotices["rooms"][] = [];
    lobby.onMessage("*", () => undefined);
    lobby.onMessage("rooms", (list) => lists.push(list));
    await until(() => lists.length > 0);
    await Promise.all(Array.from({ length: 20 }, (_, index) => ask(index, { players: 4 })));
    await until(() => lists.at(-1).some(({ metadata }) => metadata.open));
    assert.deepEqual(new Set(lists.map(({ length }) => length)), new Set([100]));
    await lobby.leave();
  });

  it("shows another's game, though one address has a hundred open ones", async () => {
    await Promise.all(Array.from({ length: 100 }, () => ask(201, {})));
    const full = await ask(202, { players: 1 });
    const lobby = await server.sdk.joinOrCreate("lobby");
    lobby.onMessage("*", () => undefined);
    const list = await new Promise<LobbyNotices["rooms"]>((resolve) => lobby.onMessage("rooms", resolve));
    assert.deepEqual([list.length, list.some(({ roomId }) => roomId === full)], [100, true]);
    await lobby.leave();
  });
});
