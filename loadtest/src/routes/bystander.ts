// Plays one game and keeps joining others, in a separate process, so that the load generator does not delay its clock.
import { setTimeout as sleep } from "node:timers/promises";
import type { Room } from "@colyseus/sdk";
import { MatchState, readState } from "@zmeika/protocol";
import { until } from "@zmeika/testkit";
import { Caller, type Named } from "./caller.ts";

export interface BystanderReport {
  readonly longestGapMs: number;
  readonly slowestJoinMs: number;
  /** This is the longest wait for `GET /api/me`, which shares the database's time with the load. */
  readonly slowestReadMs: number;
  readonly duels: number;
  /** In these duels, both players had their own names from the first moment, and the match was rated. */
  readonly properDuels: number;
}

const SPEED = 30;
/** This pause keeps the players within the limit on an address's requests. */
const PAUSE_MS = 150;

const origin = process.argv[2] ?? "";
const players = JSON.parse(process.argv[3] ?? "") as [Named, Named];
const callers = [new Caller(origin, "192.0.2.1"), new Caller(origin, "192.0.2.2")] as const;
const fresh = (): { -readonly [Name in keyof BystanderReport]: number } => ({
  longestGapMs: 0,
  slowestJoinMs: 0,
  slowestReadMs: 0,
  duels: 0,
  properDuels: 0,
});
let report = fresh();

async function timed<Value>(
  figure: "slowestJoinMs" | "slowestReadMs",
  doing: Promise<Value>,
): Promise<Value> {
  const began = performance.now();
  return doing.finally(() => (report[figure] = Math.max(report[figure], performance.now() - began)));
}

async function play(): Promise<void> {
  const options = { key: players[0].key, players: 1, speed: SPEED, duration: 600, private: true };
  const room = await callers[0].sdk.create<MatchState>("match", options, MatchState);
  let tickedAt = 0;
  await new Promise<void>((resolve) =>
    room.onStateChange((state) => {
      if (state.phase === "finished")
        throw new Error("The bystander's game is over. Run fewer loads at a time.");
      if (state.phase !== "running") return;
      const now = performance.now();
      report.longestGapMs = Math.max(report.longestGapMs, now - (tickedAt || now));
      tickedAt = now;
      resolve();
    }),
  );
}

/** The players leave during the countdown, which already shows whether the match is rated. */
async function duel(): Promise<void> {
  const rooms: Room<unknown, MatchState>[] = [];
  try {
    const host = await timed(
      "slowestJoinMs",
      callers[0].sdk.create<MatchState>("match", { key: players[0].key, players: 2 }, MatchState),
    );
    rooms.push(host);
    rooms.push(
      await timed(
        "slowestJoinMs",
        callers[1].sdk.joinById<MatchState>(host.roomId, { key: players[1].key }, MatchState),
      ),
    );
    await until(() => host.state.phase === "countdown", "the countdown");
    const game = readState(host.state);
    const areNamed = game.players.every(({ name, claimed }, seat) => claimed && name === players[seat]?.name);
    if (areNamed && game.rated) report.properDuels++;
  } catch (error) {
    console.error("The bystander could not join:", error);
  }
  report.duels++;
  await Promise.all(rooms.map((room) => room.leave()));
}

async function read(): Promise<void> {
  await timed("slowestReadMs", callers[1].send("GET /api/me", players[1].key));
}

// "start" begins a measurement. Any other message ends it, once the duel and the read in progress are over.
let isMeasuring = false;
async function measure(): Promise<void> {
  report = fresh();
  await Promise.all(
    [duel, read].map(async (act) => {
      do await Promise.all([act(), sleep(PAUSE_MS)]);
      while (isMeasuring);
    }),
  );
  process.send?.(report);
}

process.on("disconnect", () => process.exit());
process.on("message", (message) => {
  isMeasuring = message === "start";
  if (isMeasuring) void measure();
});
await play();
process.send?.("running");
