import type {
  Appearance,
  MatchEvents,
  MatchSession,
  Phase,
  Placing,
  Result,
  SeatHolder,
  Standing,
} from "@zmeika/client";
import { type Match, type Settings, snakeIn } from "@zmeika/rules";
import { nameOf } from "../../text/format.ts";
import type { ShownPlayer } from "../../ui/player-tag.tsx";
import type { ScoredPlayer } from "../room/scoreboard.tsx";
import { chatMarkOf, type LinkDisplay, linkDisplayOf } from "../room/use-display.ts";

/** This is what the page shows of a match's room. Names are in the reader's language. */
export interface MatchDisplay extends LinkDisplay {
  readonly phase: Phase;
  /** The match is on, and no result is being read. */
  readonly playing: boolean;
  readonly settings: Settings;
  /** The map's name is empty for an open field. */
  readonly map: string;
  readonly players: readonly ScoredPlayer[];
  readonly looks: Appearance["looks"];
  /** A seat is kept for these players. */
  readonly kept: readonly ShownPlayer[];
  /** This is null while the kept seats have no time limit. */
  readonly secondsKept: number | null;
  /** These players have asked for a rematch. */
  readonly eager: readonly string[];
  /** These people did not play the last match, and wait for the next. */
  readonly newcomers: readonly string[];
  /** These rivals from the last match have left the room. */
  readonly gone: readonly string[];
  readonly spectators: number;
  readonly private: boolean;
  readonly arranged: boolean;
  readonly rated: boolean;
  readonly tournament?: string;
  readonly matchId: string;
  readonly mayFillWithBots: boolean;
  readonly removableBots: readonly number[];
  /** This mark stands for the chat's lines, which are too many to compare on every tick. */
  readonly chatMark: string;
  /** The player was removed from the match for being away too long. */
  readonly out: boolean;
  readonly seated: boolean;
  readonly queued: boolean;
  readonly openSeats: number;
  readonly mayTakeSeat: boolean;
  readonly secondsToStart: number;
  readonly secondsLeft: number;
  /** A game without a clock shows this time, if it is given. */
  readonly secondsPlayed?: number;
  readonly isAppleMoving: boolean;
  readonly result: ShownResult | null;
  readonly closing: boolean;
  /** The room has closed, and only the result is left. */
  readonly closed: boolean;
}

/** The screen of a running match needs only this much, so a game without a server can supply it too. */
export type PlayDisplay = Pick<
  MatchDisplay,
  | "phase"
  | "playing"
  | "seated"
  | "settings"
  | "players"
  | "secondsToStart"
  | "secondsLeft"
  | "secondsPlayed"
  | "isAppleMoving"
  | "outage"
  | "pause"
  | "result"
>;

/** A session is one source of a match's events, and a game that is played in the page is another. */
export interface MatchSource extends Pick<MatchSession, "appearance" | "finale"> {
  readonly game: { readonly match: Match };
  on(name: "event", listener: MatchEvents["event"]): () => void;
  on(name: "change", listener: (game: { readonly match: Match }) => void): () => void;
}

export interface ShownResult extends Omit<Result, "standings"> {
  readonly standings: readonly (ShownPlayer & Placing & Pick<Standing, "awayAtEnd">)[];
}

/** `second` is another player at the same screen. */
export function matchDisplayOf(session: MatchSession, second: MatchSession | null): MatchDisplay {
  const { game, result, finale } = session;
  const { phase, match, matchId, spectators, arranged, closing } = game;
  const shown = (holder: SeatHolder, { left = false, away = false } = {}): ShownPlayer => ({
    seat: holder.seat,
    name: nameOf(holder),
    claimed: holder.claimed,
    own: [session, second].some((each) => each?.isOwn(holder)),
    keys: second?.isOwn(holder) ? "letters" : second && session.isOwn(holder) ? "arrows" : undefined,
    bot: holder.bot !== "",
    presence: left ? "left" : away ? "away" : "here",
  });
  return {
    ...linkDisplayOf(session),
    phase,
    playing: session.isUnderWay && !result,
    settings: match.settings,
    map: match.map?.name ?? "",
    players: game.players.map((player) => {
      const snake = snakeIn(match, player.seat);
      return { ...shown(player, snake), score: snake?.score ?? 0 };
    }),
    looks: (finale ?? session).appearance.looks,
    kept: game.kept.map((holder) => shown(holder, holder)),
    secondsKept: session.secondsKept(),
    eager: session.wantRematch.map(nameOf),
    newcomers: session.wantToPlay.map(nameOf),
    gone: session.rivalsGone.map(nameOf),
    spectators,
    private: game.private,
    arranged,
    rated: game.rated,
    tournament: game.tournament,
    matchId,
    mayFillWithBots: session.mayFillWithBots,
    removableBots: session.removableBots,
    chatMark: chatMarkOf(session.chat),
    out: session.isOut,
    seated: session.isSeated,
    queued: session.isQueued,
    openSeats: session.openSeats,
    mayTakeSeat: session.mayTakeSeat,
    secondsToStart: Math.ceil(session.secondsToStart()),
    secondsLeft: Math.ceil(session.secondsLeft),
    secondsPlayed: Math.floor(match.tick / match.settings.speed),
    isAppleMoving: match.appleMovesIn !== null,
    result: result && {
      ...result,
      standings: result.standings.map((each) => ({ ...each, ...shown(each, each) })),
    },
    closing,
    closed: session.isOnlyResultLeft,
  };
}
