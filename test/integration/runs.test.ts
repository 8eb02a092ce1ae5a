import assert from "node:assert/strict";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { GameServer, MatchOptions, MatchSession } from "@zmeika/client";
import { until } from "@zmeika/testkit";
import { guest } from "../support/players.ts";
import { refusalOf } from "../support/refusals.ts";
import { COUNTDOWN_MS, useServer } from "../support/test-server.ts";

describe("a run for a table", () => {
  let folder: string;
  before(async () => (folder = await mkdtemp(join(tmpdir(), "zmeika-runs-"))));
  after(() => rm(folder, { recursive: true }));
  let count = 0;
  // The first match that is stored uses up the share.
  const server = useServer(async () => ({
    database: join(folder, `${count++}.sqlite`),
    limits: { maxMegabytesPerAddress: 1e-6 },
  }));
  const start = (player: GameServer, options: MatchOptions) => server.keep(player.create("match", options));

  async function finish(player: GameServer, run: MatchSession) {
    server.clock.advance(COUNTDOWN_MS + 60_000);
    const { matchId } = await until(() => run.result);
    return player.api.whenSaved(matchId, AbortSignal.timeout(10_000));
  }

  it("is refused before it begins if it could not be stored, also as a rematch", async () => {
    const ann = guest(server.origin);
    const kinds = [{ daily: true }, { classic: true }];
    const runs = await Promise.all(kinds.map((options) => start(ann, options)));
    // The classic run ends first. The daily one is stored all the same, because it has begun.
    for (const run of runs) assert.equal((await finish(ann, run)).standings.length, 1);
    for (const run of runs)
      assert.equal((await refusalOf(run, () => run.rematch())).why, "addressStorageLimit");
    for (const options of kinds) await assert.rejects(start(ann, options), { why: "addressStorageLimit" });
    await start(ann, { players: 1 });
  });

  it("shows a guest without a name under one number, in play, in the stored match and on the tables", async () => {
    const [ann, bob, bot] = [guest(server.origin), guest(server.origin), guest(server.origin, true)];
    const daily = await start(ann, { daily: true });
    const others = await Promise.all([ann, bob, bot].map((player) => start(player, { classic: true })));
    const [name, classic, bobs, bots] = [daily, ...others].map(({ game }) => game.players[0].name);
    assert.match(`${name}, ${bobs}, ${bots}`, /^Player \d{4}, Player \d{4}, Bot \d{4}$/);
    const stored = await finish(ann, daily);
    assert.deepEqual(
      [classic, stored.standings[0].name, (await ann.daily.day()).own.name],
      [name, name, name],
    );
  });
});
