import { setTimeout as sleep } from "node:timers/promises";
import { GameServer, type MatchSession } from "@zmeika/client";
import { newKey } from "@zmeika/protocol";
import { percentiles, printTable, spreadOf, verdict } from "@zmeika/testkit";
import { waitFor } from "../load/pacing.ts";
import { type Site, startSharedSite, startSingleProcess } from "./site.ts";

const QUICK = 200;
const RATED = 500;
const GIVE_UP_SECONDS = 12;

type Row = (string | number)[];

interface Crowd {
  readonly sessions: MatchSession[];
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
      // The first crowd meets code that has not been compiled yet.
      for (const state of ["new", "warm"])
        quick.push([`${layout}${build}, ${state}`, ...(await pressQuickMatch(site))]);
      rated.push([layout + build, ...(await enterLadder(site))]);
      await site.stop();
    }
  }
  const waits = "ms to a seat, p50 / p95 / p99";
  printTable(
    `${QUICK} presses of Quick match in 1 s`,
    ["server", "playing", "refused", waits, "ms until two lone players meet", "all, p95 under 1 s"],
    quick,
  );
  printTable(
    `${RATED} enter the ladder in 1 s`,
    ["server", "in one rated match each", "refused", waits, "seconds for all", "all within 5 s"],
    rated,
  );
}

async function pressQuickMatch({ origin }: Site): Promise<Row> {
  const press = (): Promise<MatchSession> => new GameServer(origin).joinOrCreate("match", { quick: true });
  const { sessions, waits, refused } = await arrive(Array.from({ length: QUICK }, () => press));
  await waitFor(() => sessions.every(({ isUnderWay }) => isUnderWay), 2);
  const playing = sessions.filter(({ isUnderWay }) => isUnderWay).length;
  await leave(sessions);

  // Two players' rivals leave during the countdown.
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

async function enterLadder({ origin, nodes: [node] }: Site): Promise<Row> {
  const players = [];
  for (let index = 0; index < RATED; index++) {
    const key = newKey();
    // One address may claim only a few names.
    const headers = { authorization: `Bearer ${key}`, "x-forwarded-for": `192.0.2.${index % 250}` };
    // Other digits can spell forbidden words.
    const body = JSON.stringify({ name: `Rated ${index.toString(2)}` });
    const claim = await fetch(`${node ?? origin}/api/me`, { method: "PUT", headers, body });
    if (!claim.ok) throw new Error(await claim.text());
    players.push(new GameServer(origin, { key }));
  }
  const search = (player: GameServer) => () =>
    player.playRated({ signal: AbortSignal.timeout(GIVE_UP_SECONDS * 1000), onOffer: () => undefined });
  const { sessions, waits, refused, seconds } = await arrive(players.map(search));
  const isPlaying = ({ game, isUnderWay, isSeated }: MatchSession): boolean =>
    game.rated && isUnderWay && isSeated;
  await waitFor(() => sessions.every(isPlaying), 2);
  const playing = sessions.filter(isPlaying);
  // If anybody had been given two matches, there would be more rooms than this.
  const isOnce = new Set(playing.map(({ id }) => id)).size === RATED / 2;
  await leave(sessions);
  return [
    playing.length,
    refused,
    percentiles(spreadOf(waits)),
    seconds.toFixed(1),
    verdict(playing.length === RATED && isOnce && seconds <= 5),
  ];
}

/** Spreads the requests evenly over one second. A wait counts from the time at which the request was due. */
async function arrive(requests: readonly (() => Promise<MatchSession | null>)[]): Promise<Crowd> {
  const began = performance.now();
  const sessions: MatchSession[] = [];
  const waits: number[] = [];
  const outcomes = await Promise.allSettled(
    requests.map(async (request, index) => {
      const dueMs = (index * 1000) / requests.length;
      await sleep(dueMs);
      const session = await request();
      if (!session) return;
      sessions.push(session);
      waits.push(performance.now() - began - dueMs);
    }),
  );
  const refused = outcomes.filter(({ status }) => status === "rejected").length;
  return { sessions, waits, refused, seconds: (performance.now() - began) / 1000 };
}

async function leave(sessions: readonly MatchSession[]): Promise<void> {
  await Promise.all(sessions.map((session) => session.leave()));
}
