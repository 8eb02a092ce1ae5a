// Plays an ordinary game in a separate process, so that the load generator does not delay its clock.
import { normal, viewOf } from "@zmeika/brains";
import { GameServer } from "@zmeika/client";
import { snakeIn, tickMs } from "@zmeika/rules";
import { quantile } from "@zmeika/testkit";

export interface BystanderReport {
  readonly p99LateMs: number;
  readonly mostLateMs: number;
  /** These count the turns that the bots wanted, which are computed again here, and the turns that they made. */
  readonly turnsWanted: number;
  readonly turnsMade: number;
}

const server = new GameServer(process.argv[2] ?? "");
const session = await server.create("match", { players: 3, bots: "normal", watch: true, duration: 600 });
let lags: number[] = [];
let turns: boolean[] = [];
let last = session.game;

session.on("change", (game) => {
  const { match, startsAt } = last;
  if (game.match.tick !== match.tick + 1) return;
  // The lag is measured against the earlier schedule, because a stall shifts the schedule.
  lags.push(performance.now() - startsAt - match.tick * tickMs(match.settings));
  last = game;
  for (const { seat, heading, pausedFor, body } of match.snakes) {
    const moved = snakeIn(game.match, seat);
    if (body.length === 0 || pausedFor > 0 || !moved || moved.pausedFor > 0 || moved.body.length === 0)
      continue;
    const wanted = normal(viewOf(match, seat));
    if (wanted !== heading) turns.push(moved.heading === wanted);
  }
  if (match.tick === 0) process.send?.("running");
});

// Each message ends one measurement and starts the next.
process.on("disconnect", () => process.exit());
process.on("message", () => {
  const soonest = Math.min(...lags);
  process.send?.({
    p99LateMs: quantile(lags, 0.99) - soonest,
    mostLateMs: Math.max(...lags) - soonest,
    turnsWanted: turns.length,
    turnsMade: turns.filter(Boolean).length,
  } satisfies BystanderReport);
  [lags, turns] = [[], []];
});
