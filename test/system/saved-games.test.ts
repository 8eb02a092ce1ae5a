import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseReplay, ReplayIndex } from "@zmeika/rules";
import { temporaryFolder, until } from "@zmeika/testkit";
import { saveBatch } from "../../apps/server/src/platform/checkpoints/queries.ts";
import { openDatabase } from "../../apps/server/src/platform/store/open.ts";
import { guest, named } from "../support/players.ts";
import { COUNTDOWN_MS, useServer } from "../support/test-server.ts";

// The fixture holds games as a stopped server saved them, and what their players saw then. Once its version is
// released, it never changes.
const { games, seen } = JSON.parse(
  readFileSync(new URL("../fixtures/checkpoints-1.json", import.meta.url), "utf8"),
);

describe("saved games", () => {
  let database: string;
  const server = useServer(async () => {
    database = join(temporaryFolder(), "zmeika.sqlite");
    const db = await openDatabase(database);
    const whole = games.map(({ parts: [entries = ""], ...game }) => ({
      ...game,
      part: 0,
      entries,
      isReleased: true,
    }));
    await saveBatch(db, { lease: "old", processId: "old", whole, progress: "", closed: [] });
    await db.destroy();
    return { database };
  });

  it("of version 1 go on where they were", async () => {
    const [anns, bobs] = ["ann", "bob"].map((name) =>
      guest(server.origin, false, `the-key-of-${name}-in-the-fixture`),
    );
    for (const { roomId } of games) await until(() => anns.api.game(roomId).catch(() => null));
    const [ann, bob] = await Promise.all(
      [anns, bobs].map((each) => server.keep(each.join("match", seen.match.id))),
    );
    const { matchId, place, match } = ann.game;
    assert.deepEqual(
      { id: ann.id, matchId, place, bodies: match.snakes.map(({ body }) => body) },
      seen.match,
    );
    assert.deepEqual([ann.seat, bob.seat, match.tick], [0, 1, 21]);

    const world = await server.keep(anns.join("world", seen.world.id));
    const { name, players, you } = world.game;
    assert.deepEqual(
      { id: world.id, body: you.own.body, names: players.map(({ name }) => name) },
      seen.world,
    );
    const waiting = await server.keep(anns.join("match", seen.waiting.id));
    assert.deepEqual(
      [name, waiting.seat, waiting.game.phase, waiting.game.match.map.name, waiting.game.private],
      ["Home", 0, "waiting", "pillars", true],
    );

    server.clock.advance(COUNTDOWN_MS);
    await until(() => ann.game.match.tick === 22 && !world.game.paused);
    await bob.leave();
    await anns.api.whenSaved(matchId, AbortSignal.timeout(45_000));
    const replay = new ReplayIndex(parseReplay(await anns.api.storedReplay(matchId)));
    assert.deepEqual(
      replay.at(21).snakes.map(({ body }) => body),
      seen.match.bodies,
    );
  });

  it("no longer name a player who has deleted their data", async () => {
    const db = await openDatabase(database);
    const naming = () =>
      db.selectFrom("checkpoints").select("room").where("head", "like", "%Zelda%").execute();
    const zelda = await named(server.origin, "Zelda");
    for (const room of [
      await server.keep(zelda.create("match", { players: 3 })),
      await server.keep(zelda.create("world", { world: "Far" })),
    ])
      await until(async () => (await naming()).some((row) => row.room === room.id));
    await zelda.account.deleteData();
    await until(async () => (await naming()).length === 0);
    await db.destroy();
  });
});
