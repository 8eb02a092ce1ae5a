import type { ChatLine, MatchSession, Phase, Result } from "@zmeika/client";
import { type Settings, snakeIn } from "@zmeika/rules";
import type { Part } from "../../app/saved-place.ts";
import { type LinkView, linkViewOf } from "../room/follow-session.ts";

export interface PlayerView {
  readonly seat: number;
  readonly name: string;
  readonly score: number;
  readonly own: boolean;
  /** One of the server's own bots. */
  readonly bot: boolean;
  readonly presence: "here" | "away" | "left";
}

/** What the pages show of a room. It leaves out all that changes on every tick. */
export interface MatchDisplay extends LinkView {
  readonly phase: Phase;
  readonly settings: Settings;
  /** The name of the map; empty for an open field. */
  readonly map: string;
  readonly players: readonly PlayerView[];
  readonly spectators: number;
  readonly private: boolean;
  readonly isHost: boolean;
  readonly chat: readonly ChatLine[];
  /** Holds a seat in a match that is not over. */
  readonly seated: boolean;
  readonly secondsToStart: number;
  readonly secondsLeft: number;
  readonly result: Result | null;
  /** The own seat in the match that `result` is about. */
  readonly resultSeat: number | null;
  readonly closing: boolean;
}

export function isUnderWay(phase: Phase): boolean {
  return phase === "countdown" || phase === "running";
}

export function isSeated(session: MatchSession): boolean {
  return session.seat !== null && session.game.phase !== "finished";
}

export function matchDisplayOf(session: MatchSession, played: Part | null): MatchDisplay {
  const { phase, round, match, players, spectators, result, chat } = session.game;
  const ownSeat = session.seat ?? (played?.round === round ? played.seat : null);
  return {
    ...linkViewOf(session),
    phase,
    settings: match.settings,
    map: match.map?.name ?? "",
    players: players.map(({ seat, name, bot }) => {
      const snake = snakeIn(match, seat);
      const presence = snake?.left ? "left" : snake?.away ? "away" : "here";
      return { seat, name, score: snake?.score ?? 0, own: seat === ownSeat, bot: bot !== "", presence };
    }),
    spectators,
    private: session.game.private,
    isHost: session.isHost,
    chat,
    seated: isSeated(session),
    secondsToStart: Math.ceil(session.secondsToStart()),
    secondsLeft: Math.ceil(session.secondsLeft),
    result,
    resultSeat: played && played.round === result?.round ? played.seat : null,
    closing: session.game.closing,
  };
}
