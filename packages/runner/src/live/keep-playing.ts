import { type CommonSession, outageText, pauseText, plainText } from "@zmeika/client";
import type { AnyView } from "../drivers/driver.ts";
import type { Pilot } from "./pilot.ts";

/** No message comes when a pause's wait runs out and its countdown begins. */
const PAUSE_CHECK_MS = 250;

/** Wakes the pilot whenever it may have a move to plan, and reports interruptions. Returns a clean-up function. */
export function keepPlaying<GameView extends AnyView>(
  session: CommonSession,
  pilot: Pilot<GameView>,
  warn: (line: string) => void,
): () => void {
  let told = "";
  const look = (): void => {
    const pause = session.pause();
    const stage = pause ? (pause.waitingFor.length > 0 ? "wait" : "countdown") : "";
    if (pause && stage !== told) warn(plainText(pauseText(pause)));
    told = stage;
    if (pause) pilot.wake();
  };
  const timer = setInterval(look, PAUSE_CHECK_MS);
  const teardowns = [
    () => clearInterval(timer),
    session.on("change", () => pilot.wake()),
    session.on("outage", (outage) => {
      pilot.interrupt();
      told = "";
      warn(outageText(outage));
    }),
    session.on(
      "connection",
      (connection) => connection === "connected" && warn("The bot is connected again."),
    ),
  ];
  pilot.wake();
  return () => teardowns.forEach((teardown) => teardown());
}

/** Returns whether an order can be planned. While a pause waits for players, it is not known yet who will play. */
export function takesOrders(session: CommonSession): boolean {
  return session.connection === "connected" && session.isUnderWay && !session.pause()?.waitingFor.length;
}

/** Returns the time for which a pause's countdown will surely last. */
export function msOfPause(session: CommonSession): number {
  return 1000 * ((session.pause()?.seconds ?? 1) - 1);
}
