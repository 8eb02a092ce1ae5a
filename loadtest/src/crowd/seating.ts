import { setTimeout as sleep } from "node:timers/promises";
import { GameServer, type MatchSession } from "@zmeika/client";
import { type MatchSnapshot, newKey } from "@zmeika/protocol";
import { percentiles, printTable, spreadOf, verdict } from "@zmeika/testkit";
import pTimeout from "p-timeout";
import { waitFor } from "../load/pacing.ts";
import { type BareSeat, enterBare } from "./bare-client.ts";
import { type Site, startSharedSite, startSingleProcess } from "./site.ts";

const QUICK = 200;
const RATED = 500;
const GIVE_UP_SECONDS = 12;

type Row = (string | number)[];

interface Crowd {
  readonly seats: BareSeat[];
  /** Holds each player's time from their request to their seat. */
  readonly waits: number[];
  readonly refused: number;
  /** This is the time from the first request to the last seat. */
  readonly seconds: number;
}

/** Measures crowds that come within one second. Set `BENCH_BASELINE` to another build's `dist/main.js` to compare. */
export async function reportSeating(): Promise<void> {
  const { BENCH_BASELINE: baseline } = process.env;
  const builds = { "": undefined, ...(baseline && { ", baseline": baseline }) };
  const quick: Row[] = [];
  const rated: Row[] = [];
  for (const [layout, start] of Object.entries({
    "one process": startSingleProcess,
    "two processes": startSharedSite,
  })) {
    for (const [build, command] of Object.entries(builds)) {
      const site = await start(command);
      for (const [when, ms] of Object.entries({ "over 1 s": 1000, "at once": 0 }))
        quick.push([`${layout}${build}, ${when}`, ...(await pressQuickMatch(site, ms))]);
      rated.push([layout + build, ...(await enterLadder(site))]);
      await site.stop();
    }
  }
  const waits = "ms to a seat, p50 / p95 / p99";
  printTable(
    `${QUICK} presses of Quick match, on a server that has just started`,
    ["server", "playing", "refused", waits, "ms until two lone players meet", "all, p95 under 1 s"],
    quick,
  );
  printTable(
    `${RATED} enter the ladder in 1 s`,
    ["server", "in one rated match each", "refused", waits, "seconds for all", "all within 5 s"],
    rated,
  );
}

async function pressQuickMatch({ origin }: Site, withinMs: number): Promise<Row> {
  const { seats, waits, refused } = await arrive(
    Array.from({ length: QUICK }, () => () => enterBare(origin, "joinOrCreate", "match", { quick: true })),
    withinMs,
  );
  const playing = await playersIn(origin, seats, () => true);
  await leave(seats);

  // Two players' rivals leave during the countdown.
  const press = (): Promise<MatchSession> => new GameServer(origin).joinOrCreate("match", { quick: true });
  const [ann, annsRival, bob, bobsRival] = [await press(), await press(), await press(), await press()];
  const leftAt = performance.now();
  await leave([annsRival, bobsRival]);
  const haveMet = await waitFor(() => ann.id === bob.id && bob.isUnderWay, 3);
  const meetingMs = haveMet ? (performance.now() - leftAt).toFixed(0) : "never";
  await leave([ann, bob]);
  const spread = spreadOf(waits);
  return [
    playing,
    refused,
    percentiles(spread),
    meetingMs,
    verdict(playing === QUICK && spread.p95 < 1000 && haveMet),
  ];
}

async function enterLadder({ origin, nodes }: Site): Promise<Row> {
  const keys = [];
  for (let index = 0; index < RATED; index++) {
    const key = newKey();
    // One address may claim only a few names.
    const headers = { authorization: `Bearer ${key}`, "x-forwarded-for": `192.0.2.${index % 250}` };
    // Other digits can spell forbidden words.
    const body = JSON.stringify({ name: `Rated ${index.toString(2)}` });
    const claim = await fetch(`${nodes[0] ?? origin}/api/me`, { method: "PUT", headers, body });
    if (!claim.ok) throw new Error(await claim.text());
    keys.push(key);
  }
  const search = (key: string) => async () => {
    const queue = await enterBare(origin, "joinOrCreate", "ladder", { key });
    const roomId = await pTimeout(queue.matched, { milliseconds: GIVE_UP_SECONDS * 1000, message: false });
    void queue.leave();
    return roomId ? enterBare(origin, "joinById", roomId, { key }) : null;
  };
  const { seats, waits, refused, seconds } = await arrive(keys.map(search), 1000);
  const playing = await playersIn(origin, seats, ({ rated }) => rated);
  // A second match for anybody would be a room more.
  const isOnce = (await roomCount(nodes)) === RATED / 2;
  await leave(seats);
  return [
    playing,
    refused,
    percentiles(spreadOf(waits)),
    seconds.toFixed(1),
    verdict(playing === RATED && isOnce && seconds <= 5),
  ];
}

/** Looks into each room as a spectator, and counts the different players whose match is under way. */
async function playersIn(
  origin: string,
  seats: readonly BareSeat[],
  counts: (game: MatchSnapshot) => boolean,
): Promise<number> {
  const playing = new Set<string>();
  for (const id of new Set(seats.map(({ roomId }) => roomId))) {
    const spectator = await new GameServer(origin).join("match", id, { watch: true });
    const { game, isUnderWay } = spectator;
    if (isUnderWay && counts(game))
      for (const { player, occupant } of game.players) if (occupant) playing.add(player);
    await spectator.leave();
  }
  return playing.size;
}

async function roomCount(nodes: readonly string[]): Promise<number> {
  const texts = await Promise.all(nodes.map(async (node) => (await fetch(`${node}/metrics`)).text()));
  return texts.reduce((sum, text) => sum + Number(/^zmeika_rooms (\d+)/m.exec(text)?.[1]), 0);
}

/** Spreads the requests evenly over the time. A wait counts from the time at which the request was due. */
async function arrive(
  requests: readonly (() => Promise<BareSeat | null>)[],
  withinMs: number,
): Promise<Crowd> {
  const began = performance.now();
  const seats: BareSeat[] = [];
  const waits: number[] = [];
  const outcomes = await Promise.allSettled(
    requests.map(async (request, index) => {
      const dueMs = (index * withinMs) / requests.length;
      await sleep(dueMs);
      const seat = await request();
      if (!seat) return;
      seats.push(seat);
      waits.push(performance.now() - began - dueMs);
    }),
  );
  const refused = outcomes.filter(({ status }) => status === "rejected").length;
  return { seats, waits, refused, seconds: (performance.now() - began) / 1000 };
}

async function leave(sessions: readonly Pick<BareSeat, "leave">[]): Promise<void> {
  await Promise.all(sessions.map((session) => session.leave()));
}
