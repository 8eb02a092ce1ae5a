import assert from "node:assert/strict";
import { until } from "@zmeika/testkit";
import { squareMap } from "../support/maps.ts";
import { operator, OPERATOR_PASSWORD } from "../support/players.ts";
import { useServer } from "../support/test-server.ts";

describe("a school's server, with no database", () => {
  const server = useServer({
    chat: false,
    mapUploads: false,
    forbiddenWords: ["homework"],
    monitorPassword: OPERATOR_PASSWORD,
  });

  it("takes no chat in any mode", async () => {
    for (const session of [await server.create(), await server.keep(server.client.create("world"))]) {
      const refused = new Promise<Error>((resolve) => session.on("refused", resolve));
      session.say("psst");
      assert.equal((await refused).why, "chatOff");
    }
    assert.deepEqual(await server.client.api.features(), { database: false, chat: false, maps: false });
  });

  it("takes no maps", () => assert.rejects(server.client.api.postMap(squareMap(11)), /takes no maps/));

  it("gives a default name in place of a forbidden one, and refuses it for a world", async () => {
    assert.equal((await server.create({ name: "No H0mework" })).game.players[0].name, "Player 1");
    await assert.rejects(server.client.create("world", { world: "homework" }), { reason: "invalid" });
  });

  it("lets its operator kick, and says that a ban needs a database", async () => {
    const session = await server.create();
    const { ask, act, overview } = operator(server.origin);
    const { online, database } = await overview();
    assert.equal(database, "none");
    const ban = await ask("POST", "/acts", { kind: "ban", player: online[0].player, minutes: 1 });
    assert.match(await ban.text(), /keeps no database/);
    await act({ kind: "kick", player: online[0].player });
    await until(() => session.connection === "removed");
  });
});
