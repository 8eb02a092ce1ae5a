import { useSignal } from "@preact/signals";
import { GameServer, type MatchSession } from "@zmeika/client";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Navigation } from "../../app/navigation.ts";
import { notice, noticeOf } from "../../app/notice.ts";
import { readStored, writeStored } from "../../app/storage.ts";

const STORED_AS = "zmeika.second";

export interface SecondPlayer {
  /** Null while nobody shares the screen. */
  readonly session: MatchSession | null;
  join(): void;
  leave(): void;
}

/** Has a second player join this game as soon as its screen opens. With a ticket, they take their place back. */
export function expectSecondPlayer(id: string, ticket?: string): void {
  writeStored("sessionStorage", STORED_AS, { id, ticket });
}

/**
 * Somebody else at this screen, with a connection, a seat and a prediction of their own. They are a guest, so no
 * match of theirs is rated. They accept a rematch, come back after a reload and leave together with the first player.
 */
export function useSecondPlayer(first: MatchSession, navigation: Navigation): SecondPlayer {
  const second = useSignal<MatchSession | null>(null);
  const seat = useMemo(() => {
    const server = new GameServer(navigation.server.origin);
    let [isBusy, isGone] = [false, false];
    const leave = (): void => {
      const leaving = second.peek();
      second.value = null;
      writeStored("sessionStorage", STORED_AS, null);
      void leaving?.leave();
    };
    const enter = (ticket?: string): void => {
      if (isBusy || second.peek()) return;
      isBusy = true;
      (ticket === undefined ? server.join("match", first.id) : server.resume(ticket))
        .then((session) => {
          if (isGone) return session?.leave();
          if (session?.kind === "match") second.value = session;
          else navigation.attempts.tell(notice("secondLost"));
          return undefined;
        })
        .catch((error: unknown) => navigation.attempts.tell(noticeOf(error)))
        .finally(() => (isBusy = false));
    };
    const close = (): void => {
      isGone = true;
      leave();
    };
    return { enter, leave, close };
  }, [first, navigation, second]);

  useLayoutEffect(() => {
    const { id, ticket } = readStored("sessionStorage", STORED_AS);
    if (id === first.id) seat.enter(typeof ticket === "string" ? ticket : undefined);
    return seat.close;
  }, [first, seat]);

  const session = second.value;
  useLayoutEffect(() => {
    if (!session) return undefined;
    let [acceptedRound, savedTicket] = [0, ""];
    const keepUp = (): void => {
      if (session.ticket !== savedTicket) expectSecondPlayer(session.id, (savedTicket = session.ticket));
      const { round, phase } = session.game;
      if (phase !== "waiting" || !first.isSeated || !session.mayTakeSeat || round === acceptedRound) return;
      acceptedRound = round;
      session.rematch();
    };
    const teardowns = [
      first.on("change", keepUp),
      session.on("change", keepUp),
      session.on("connection", (connection) => {
        if (connection === "connected" || connection === "reconnecting" || second.peek() !== session) return;
        seat.leave();
        // What has ended the game for both is told once, by the first player's session.
        if (connection === "lost" || connection === "removed") navigation.attempts.tell(notice("secondLost"));
      }),
    ];
    keepUp();
    return () => teardowns.forEach((teardown) => teardown());
  }, [first, session, second, seat, navigation]);

  return { session, join: () => seat.enter(), leave: seat.leave };
}
