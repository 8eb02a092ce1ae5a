import assert from "node:assert/strict";
import { join } from "node:path";
import { until } from "@zmeika/testkit";
import { sql } from "kysely";
import { pino } from "pino";
import type * as moderation from "../../apps/server/src/features/moderation/queries.ts";
import { Store } from "../../apps/server/src/platform/store/store.ts";
import { MOST_GAMES, Site } from "../../loadtest/src/routes/site.ts";
import { openDatabase } from "../../apps/server/src/platform/store/open.ts";
import { isOnPostgres } from "../../apps/server/src/platform/store/tables.ts";
import { type Fresh, useStoringServer } from "../database/site.ts";
import { tournamentRaces } from "../database/tournament-races.ts";
import { useFolders } from "../support/folders.ts";
import { usePostgres } from "./postgres.ts";

function useBusySite(fresh: Fresh) {
  let location = "";
  const site = useStoringServer(async () => (location = await fresh()));
  /** On Postgres this blocks every use of one table, and on SQLite every write. */
  async function whileLocked<Value>(table: string, during: () => Promise<Value>) {
    const db = await openDatabase(location);
    try {
      return await db.transaction().execute(async (locking) => {
        if (isOnPostgres(db)) await sql`lock table ${sql.table(table)}`.execute(locking);
        return during();
      });
    } finally {
      await db.destroy();
    }
  }

  it("looks up a joining player while writes are stuck", async () => {
    const ann = await site.named("Ann");
    let done = 0;
    const writes = await whileLocked("erasures", async () => {
      const stuck = Array.from({ length: 12 }, () =>
        site
          .guest()
          .account.deleteData()
          .then(() => done++),
      );
      await site.guest().api.features();
      const { game } = await site.server.keep(ann.create("match"));
      await site.server.sdk.joinOrCreate("ladder", { key: ann.key });
      assert.deepEqual([game.players[0].name, game.players[0].claimed, done], ["Ann", true, 0]);
      return stuck;
    });
    await Promise.all(writes);
  });
  return { site, whileLocked, location: () => location };
}

describe("a busy SQLite", () => {
  const folderWith = useFolders();
  const { site, location } = useBusySite(() => join(folderWith({}), "zmeika.sqlite"));

  it("exports the largest tournament whole, with one header", async () => {
    const id = await new Site(site.server.origin, location()).largestTournament();
    const text = await (await fetch(`${site.server.origin}/api/tournaments/${id}/games.csv`)).text();
    const games = text
      .trim()
      .split("\r\n")
      .map((line) => line.split(",")[0]);
    assert.deepEqual(games, [
      '"game"',
      ...Array.from({ length: 2 * MOST_GAMES }, (_, row) => `${(row >> 1) + 1}`),
    ]);
  });

  it("gives a visitor a large answer only as bytes", async () => {
    const db = await openDatabase(location());
    await sql`with recursive counted (n) as (select 1 union all select n + 1 from counted where n < 5000)
      insert into acts (id, created_at, kind, player, name, new_name, reason, ends_at, lifted)
      select n, 0, 'mute', n, '', '', '', 1, 0 from counted`.execute(db);
    await db.destroy();
    const config = { database: location(), dist: new URL("../../dist/", import.meta.url) };
    const store = new Store(
      config as never,
      { queries: ["moderation"], lookUps: [] },
      pino({ level: "silent" }),
    );
    try {
      await assert.rejects(store.queries<typeof moderation>("192.0.2.1").sanctionsAt(0));
      const { bytes } = await store.jsonQueries<typeof moderation>().sanctionsAt(0);
      assert.equal(JSON.parse(Buffer.from(bytes).toString()).length, 5000);
    } finally {
      await store.close();
    }
  });
});

describe("a busy Postgres", () => {
  const { fresh } = usePostgres();
  describe("with players who join", () => lookUps(fresh));
  describe("with tournaments", () => tournamentRaces(fresh));
});

function lookUps(fresh: Fresh) {
  const { site, whileLocked } = useBusySite(fresh);
  const namesIn = ({ game }) => game.players.map(({ name, claimed }) => `${name} ${claimed}`);

  it("gives players their names and their rating back when a slow look-up ends", async () => {
    const players = [await site.named("Ann"), await site.named("Bob")];
    const [ann, bob] = await whileLocked("players", async () => {
      const sessions = await site.begin(await site.seat(players, { name: "Ann" }));
      assert.deepEqual(
        [namesIn(sessions[0]), sessions[0].game.rated],
        [["Ann? false", "Player 2 false"], false],
      );
      return sessions;
    });
    await until(() => ann.game.rated);
    assert.deepEqual(namesIn(ann), ["Ann true", "Bob true"]);
    await bob.leave();
    const { rated, standings } = await site.saved(players[0], ann.game.matchId);
    assert.deepEqual([rated, standings[0].change > 0], [true, true]);
  });

  it("corrects the name of a seat that was kept during a slow look-up", async () => {
    const ann = await site.named("Ann");
    const players = [{ id: (await ann.account.me()).player, name: "Ann" }, { level: "easy" as const }];
    const { roomId } = await whileLocked("players", () =>
      site.server.running.arrangeMatch({ players, keepSeconds: 60 }),
    );
    const session = await site.server.keep(ann.join("match", roomId));
    await until(() => namesIn(session)[0] === "Ann true");
    assert.equal(session.game.rated, true);
  });
}
