import assert from "node:assert/strict";
import { join } from "node:path";
import { until } from "@zmeika/testkit";
import { sql } from "kysely";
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
  return { site, whileLocked };
}

describe("a busy SQLite", () => {
  const folderWith = useFolders();
  useBusySite(() => join(folderWith({}), "zmeika.sqlite"));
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
