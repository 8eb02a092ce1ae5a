import { type Brain, viewOf } from "@zmeika/brains";
import type { Session } from "@zmeika/client";
import { isDirection, snakeIn, tickMs } from "@zmeika/rules";

/** The share of a tick that is set aside for thinking. */
const THINKING_SHARE = 0.4;
const TOO_LATE = Symbol("too late");

/** Steers the session's snake with a brain, once for each tick. Returns its teardown. */
export function steer(session: Session, brain: Brain, report: (problem: string) => void): () => void {
  let planned = 0;
  let thinking = false;

  const nextToPlan = (): number | null => {
    const { phase, match } = session.game;
    if (phase !== "running" && phase !== "countdown") planned = 0;
    if (phase !== "running" && phase !== "countdown") return null;
    const now = performance.now();
    const tick = Math.max(planned + 1, session.landingTick(now));
    // A tick waits for fresher news if there will still be time to think when that arrives.
    const canWait = tick >= session.landingTick(now + tickMs(match.settings) * (1 + THINKING_SHARE));
    return canWait && tick > match.tick + 1 ? null : tick;
  };

  let onChange = (): void => undefined;
  const overtaken = (tick: number): Promise<symbol> =>
    new Promise((resolve) => {
      onChange = () => {
        if (session.game.match.tick >= tick) resolve(TOO_LATE);
      };
    });

  const plan = async (tick: number): Promise<void> => {
    const { seat } = session;
    const match = session.forecast(tick - 1);
    if (seat === null || match.outcome || !snakeIn(match, seat)?.body.length) return;
    try {
      const answer: unknown = await Promise.race([brain(viewOf(match, seat)), overtaken(tick)]);
      // A late turn would be made a cell further on, where it may be fatal.
      if (answer === TOO_LATE || session.landingTick() > tick) report("it answered too late");
      else if (!isDirection(answer)) report("its answer was not a direction");
      else session.turn(answer, tick);
    } catch (error) {
      report(`it threw ${String(error)}`);
    }
  };

  const catchUp = async (): Promise<void> => {
    if (thinking) return;
    thinking = true;
    for (let tick = nextToPlan(); tick !== null; tick = nextToPlan()) await plan((planned = tick));
    thinking = false;
  };

  void catchUp();
  return session.on("change", () => {
    onChange();
    void catchUp();
  });
}
