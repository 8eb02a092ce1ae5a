import type { AnySession, CommonSession, Why } from "@zmeika/client";
import { useLayoutEffect } from "preact/hooks";
import type { Attempts } from "./attempts.ts";
import { type Notice, noticeOf } from "./notice.ts";

/** These refusals answer a wish to get the match started, which has come true once the player is in it. */
const ABOUT_SEATS: readonly Why[] = ["noSeatForBot", "tooLateForBot", "gameFull", "gameStarted", "seatsKept"];

/** Shows a room's refusals, except those that no longer matter, such as the answer to a second click. */
export function useRefusals(session: AnySession, attempts: Attempts): void {
  useLayoutEffect(() => {
    const events: CommonSession = session;
    const isPlaying = (): boolean => session.isSeated && session.isUnderWay;
    let aboutSeats: Notice | undefined;
    const teardowns = [
      events.on("refused", (refusal) => {
        const isAboutSeats = ABOUT_SEATS.includes(refusal.why);
        if (refusal.why === "noBotInSeat" || (isAboutSeats && isPlaying())) return;
        const notice = noticeOf(refusal);
        if (isAboutSeats) aboutSeats = notice;
        attempts.tell(notice);
      }),
      events.on("change", () => {
        if (isPlaying() && attempts.notice.peek() === aboutSeats) attempts.tell(null);
      }),
    ];
    return () => teardowns.forEach((teardown) => teardown());
  }, [session, attempts]);
}
