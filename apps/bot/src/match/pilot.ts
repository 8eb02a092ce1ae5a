import { viewOf } from "@zmeika/brains";
import type { MatchSession } from "@zmeika/client";
import { type Match, snakeIn, tickMs } from "@zmeika/rules";
import { type Driver, TOO_LATE } from "../drivers/driver.ts";

/** The share of a tick that is set aside for thinking. */
const THINKING_SHARE = 0.4;
/** The share of a tick that a brain is told it has; the rest is for the network. */
const PROMISED_SHARE = 0.7;

export interface Pilot {
  /** For how many of the ticks up to `lastTick` the brain gave a direction in time. */
  movesInTime(lastTick: number): number;
  /** Stops steering, and tells the brain that its game is over. */
  stop(): Promise<void>;
}

/** Steers the session's snake through one match, asking the brain once for each tick. */
export function steer(session: MatchSession, driver: Driver, report: (problem: string) => void): Pilot {
  const answered: number[] = [];
  let started: { seat: number; round: number; latest: Match } | undefined;
  let planned = 0;
  let thinking: Promise<void> | undefined;
  let isThinking = false;
  let stopped = false;

  const nextToPlan = (): number | null => {
    const { phase, match } = session.game;
    if (phase !== "running" && phase !== "countdown") planned = 0;
    if (stopped || (phase !== "running" && phase !== "countdown")) return null;
    const now = performance.now();
    const tick = Math.max(planned + 1, session.landingTick(now));
    // A tick waits for fresher news if there will still be time to think when that arrives.
    const canWait = tick >= session.landingTick(now + tickMs(match.settings) * (1 + THINKING_SHARE));
    return canWait && tick > match.tick + 1 ? null : tick;
  };

  const plan = async (tick: number): Promise<void> => {
    const { seat } = session;
    const match = session.forecast(tick - 1);
    if (seat === null || match.outcome || !snakeIn(match, seat)?.body.length) return;
    if (!started) {
      started = { seat, round: session.game.round, latest: match };
      await driver.start(viewOf(match, seat), { timeoutMs: tickMs(match.settings) * PROMISED_SHARE });
    }
    const answer = await driver.move(viewOf(match, seat), msLeftFor(session, tick));
    if (stopped) return;
    if ("fault" in answer) report(answer.fault);
    // A late turn would be made a cell further on, where it may be fatal.
    else if (session.landingTick() > tick) report(TOO_LATE.fault);
    else if (session.connection === "connected") {
      session.turn(answer.direction, tick);
      answered.push(tick);
    }
  };

  const catchUp = async (): Promise<void> => {
    isThinking = true;
    for (let tick = nextToPlan(); tick !== null; tick = nextToPlan()) await plan((planned = tick));
    isThinking = false;
  };
  const onChange = (): void => {
    if (started?.round === session.game.round) started.latest = session.game.match;
    if (!isThinking) thinking = catchUp();
  };

  onChange();
  const unsubscribe = session.on("change", onChange);
  return {
    movesInTime: (lastTick) => new Set(answered.filter((tick) => tick <= lastTick)).size,
    async stop() {
      stopped = true;
      unsubscribe();
      await thinking;
      if (started) await driver.end(viewOf(started.latest, started.seat));
    },
  };
}

/** How long a turn can wait and still be made on `tick`, up to two ticks. */
function msLeftFor(session: MatchSession, tick: number): number {
  const now = performance.now();
  let left = 0;
  for (let stride = tickMs(session.game.match.settings); stride > 0.5; stride /= 2) {
    if (session.landingTick(now + left + stride) <= tick) left += stride;
  }
  return left;
}
