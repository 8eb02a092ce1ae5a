import assert from "node:assert/strict";
import { join } from "node:path";
import {
  entryCodeOf,
  type GameServer,
  hasExtraGames,
  isAtRest,
  type TournamentRequest,
} from "@zmeika/client";
import { runCli, startProxy, until } from "@zmeika/testkit";
import { useStoringServer } from "../database/site.ts";
import { useFolders } from "../support/folders.ts";
import { guest } from "../support/players.ts";
import { useTeardowns } from "../support/teardowns.ts";
import { attend, conduct } from "../support/tournaments.ts";

describe("what a tournament's entrant is told", () => {
  const teardowns = useTeardowns();
  const folderWith = useFolders();
  const site = useStoringServer(() => join(folderWith({}), "zmeika.sqlite"));
  const { server } = site;

  /** Bob has entered, and comes to each game. */
  async function organise(request: Partial<TournamentRequest>) {
    const { tournaments } = await site.named("Olga");
    const id = await tournaments.create({ name: "Cup", ...request });
    const conductor = conduct(server, id);
    teardowns.push(conductor.close, (await attend(site.guest(), id, { name: "Bob" })).stop);
    const follow = (player: GameServer) => {
      const followed = player.followTournament(id);
      teardowns.push(() => followed.close());
      return followed;
    };
    return { id, tournaments, follow, ...conductor };
  }

  it("seats one of two clients, and tells the other where the seat is", async () => {
    const { id, tournaments, follow, call } = await organise({});
    const ann = site.guest();
    await ann.tournaments.enter(entryCodeOf(id).toUpperCase(), { name: "Ann" });
    const tabs = [follow(ann), follow(ann), follow(ann)];
    await tournaments.order(id, "start");
    const [{ room }] = (await call()).playing;
    await until(() => tabs.every((tab) => tab.errandFrom(null) === "takeSeat"));
    const seats = await Promise.all(tabs.slice(0, 2).map((tab) => tab.takeSeat()));
    seats.push(await tabs[2].takeSeat());
    teardowns.push(() => Promise.all(seats.map((seat) => seat?.leave())));
    assert.equal(seats.filter(Boolean).length, 1);
    assert.deepEqual(
      tabs.map(({ absence }) => absence),
      seats.map((seat) => (seat ? null : "elsewhere")),
    );
    await until(() => server.gameIn(room).spectators === 0);
  });

  it("tells of a forfeit during the game and after it, until the next game is played", async () => {
    const { id, tournaments, follow, seat, play } = await organise({ games: 2 });
    const ann = site.guest();
    await ann.tournaments.enter(id, { name: "Ann" });
    const late = follow(ann);
    await tournaments.order(id, "start");
    const missed = await seat(["Ann"]);
    await until(() => late.errandFrom(null));
    server.clock.advance(30_000);
    assert.deepEqual([await late.takeSeat(), late.absence], [null, "forfeited"]);
    await play(missed);
    const woken = follow(ann);
    await until(() => woken.absence === "forfeited");

    teardowns.push((await attend(ann, id)).stop);
    await play(await seat());
    await until(() => woken.tournament.played === 2);
    assert.equal(woken.absence, null);
  });

  it("catches up on waking with a call that its socket never got", async () => {
    const { id, tournaments, follow, seat } = await organise({});
    const link = await startProxy(server.origin, { roundTripMs: 0, jitterMs: 0 });
    teardowns.push(link.close);
    const ann = guest(link.origin);
    await ann.tournaments.enter(id, { name: "Ann" });
    const phone = follow(ann);
    await until(() => phone.tournament);
    link.setSilent(true);
    await tournaments.order(id, "start");
    await seat(["Ann"]);
    link.setSilent(false);
    phone.reconnect();
    await until(() => phone.errandFrom(null) === "takeSeat");
  });

  it("counts down to the extra games of a paused round, and rests only after them", async () => {
    const { id, tournaments, follow, seat, play, now } = await organise({ format: "knockout" });
    teardowns.push((await attend(site.guest(), id, { name: "Ann" })).stop);
    const followed = follow(site.guest());
    await tournaments.order(id, "start");
    const first = await seat();
    assert.equal(hasExtraGames(first), false);
    await tournaments.order(id, "pause");
    await play(first, false);
    const level = await until(() => followed.tournament?.played === 1 && followed.tournament);
    assert.deepEqual([level.paused, hasExtraGames(level), isAtRest(level)], [true, true, false]);
    assert.notEqual(followed.secondsToNext(), null);

    while ((await now()).next.length > 0) await play(await seat(), false);
    await until(() => isAtRest(followed.tournament));
    assert.deepEqual([hasExtraGames(followed.tournament), followed.secondsToNext()], [false, null]);
  });

  it("enters a bot by the code's two words, and tells of a taken seat, a removal and a late start", async () => {
    const { id, tournaments, now, seat } = await organise({ games: 2 });
    const kaa = site.guest(true);
    const run = (code: string[], key: string) => {
      const args = ["bot", "--server", server.origin, "--tournament", ...code, "--brain", "easy"];
      const bot = runCli(args, { ZMEIKA_KEY: key });
      teardowns.push(bot.stop);
      return bot;
    };
    teardowns.push((await attend(kaa, id, { name: "Kaa", bot: true })).stop);
    await tournaments.order(id, "start");
    await seat();
    const twin = run(entryCodeOf(id).toUpperCase().split(" "), kaa.key);
    const late = run([entryCodeOf(id)], site.guest(true).key);
    await until(() => twin.output().includes("Another program with this name or key has the seat"));
    await tournaments.remove(id, (await now()).entrants.find(({ bot }) => bot).id);
    assert.deepEqual([await twin.exited, await late.exited], [1, 1]);
    assert.match(twin.output(), /the organiser removed it/);
    assert.match(late.output(), /has already started/);
  });
});
