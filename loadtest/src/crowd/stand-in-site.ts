// This program stands in for the 67 processes of a large site. Its parent sends it `Order`s, and gets a `Tally` for
// each.
import { randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { COUNTDOWN_SECONDS, STANDARD_OFFER } from "@zmeika/rules";
import { archiveOn, claimTournaments, openDatabase, quickTag } from "@zmeika/server/measuring";
import { RatedResults } from "../database/rated-results.ts";
import { newId, type StandInGame, StandInProcess } from "./stand-in-process.ts";

export interface Order {
  /** The site grows to this many games. */
  readonly games: number;
  /** Games begin and end for this long, at the rate of real play. */
  readonly seconds: number;
  /** Each game also stores its rated result. */
  readonly usesDatabase: boolean;
}

export interface Tally {
  readonly seconds: number;
  readonly gamesASecond: number;
  readonly resultsASecond: number;
}

const PROCESSES = 67;
const NAMED_PLAYERS = 100_000;
const SETTINGS = { ...STANDARD_OFFER.defaults, players: 4 };
const GAME_SECONDS = SETTINGS.duration + COUNTDOWN_SECONDS;
/** One game in this many has settings of its own, and waits for players for as long as other games last. */
const WAITING_SHARE = 20;

const [redisUrl = "", databaseUrl = ""] = process.argv.slice(2);
const results = await RatedResults.among(await openDatabase(databaseUrl), NAMED_PLAYERS);
let stored = 0;
const nodes = await Promise.all(
  Array.from({ length: PROCESSES }, async () => {
    const db = await openDatabase(databaseUrl);
    return {
      db,
      host: new StandInProcess(redisUrl),
      archive: archiveOn(db, (ids) => (stored += ids.length)),
    };
  }),
);
const running: StandInGame[] = [];

function anyNode(): (typeof nodes)[number] {
  const node = nodes[randomInt(PROCESSES)];
  if (!node) throw new Error("There is no such process");
  return node;
}

function newGame(host = anyNode().host): StandInGame {
  const own = { width: randomInt(10, 40), speed: randomInt(9, 16) };
  const settings = randomInt(WAITING_SHARE) === 0 ? { ...SETTINGS, ...own } : SETTINGS;
  return { roomId: newId(), settings, earlier: 0, host, createdAt: new Date() };
}

async function growTo(games: number): Promise<void> {
  const missing = games - running.length;
  for (const [index, { host }] of nodes.entries()) {
    await host.beat();
    const added = Array.from({ length: Math.floor((missing + index) / PROCESSES) }, () => newGame(host));
    const waiting = added.filter(({ settings }) => settings !== SETTINGS);
    const playing = added.filter(({ settings }) => settings === SETTINGS);
    if (waiting.length > 0) await host.open(waiting, 1, "waiting");
    if (playing.length > 0) await host.open(playing, SETTINGS.players, "running");
    running.push(...added);
  }
}

/** Ends a game and begins another. A real room writes its entry at each of these steps too. */
async function replaceGame(usesDatabase: boolean): Promise<void> {
  const [old] = running.splice(randomInt(running.length), 1);
  if (!old) return;
  if (usesDatabase) anyNode().archive.keep(results.next());
  for (let players = SETTINGS.players; players >= 0; players--)
    await old.host.update(old, players, "finished");
  await old.host.close(old);

  const game = newGame();
  const { host, settings } = game;
  for (let seat = 0; seat < (settings === SETTINGS ? SETTINGS.players : 1); seat++) {
    const asked = anyNode();
    await (seat === 0 ? host : asked.host).seek({ tags: [quickTag(settings, "")], seats: 1 }, game);
    await (seat === 0 ? host.open([game], 0, "waiting") : host.update(game, seat, "waiting", 1));
    await host.update(game, seat + 1, "waiting");
  }
  if (settings === SETTINGS) await host.update(game, SETTINGS.players, "running");
  running.push(game);
}

/** Starts the task this many times a second, without waiting for earlier runs, and then waits for them all. */
async function repeat(
  perSecond: number,
  seconds: number,
  task: (run: number) => Promise<unknown>,
): Promise<number> {
  const began = performance.now();
  const runs: Promise<unknown>[] = [];
  for (let elapsed = 0; elapsed < seconds;) {
    await sleep(2);
    elapsed = Math.min(seconds, (performance.now() - began) / 1000);
    while (runs.length < elapsed * perSecond) runs.push(task(runs.length));
  }
  return (await Promise.all(runs)).length;
}

async function carryOut({ games, seconds, usesDatabase }: Order): Promise<Tally> {
  await growTo(games);
  const began = performance.now();
  stored = 0;
  const [replaced] = await Promise.all([
    repeat(games / GAME_SECONDS, seconds, () => replaceGame(usesDatabase)),
    repeat(4 * PROCESSES, seconds, async (run) => nodes[run % PROCESSES]?.host.updateLobby()),
    repeat(PROCESSES, seconds, async (run) => {
      const node = nodes[run % PROCESSES];
      await node?.host.beat();
      if (node && usesDatabase) await claimTournaments(node.db, node.host.id, Date.now());
    }),
  ]);
  await Promise.all(nodes.map(({ archive }) => archive.emptied()));
  const took = (performance.now() - began) / 1000;
  await results.verify();
  return { seconds: took, gamesASecond: replaced / took, resultsASecond: stored / took };
}

process.on("message", (order: Order) => void carryOut(order).then((tally) => process.send?.(tally)));
process.on("disconnect", () => process.exit());
process.send?.("ready");
