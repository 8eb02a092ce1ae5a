import { byFinish, deadlineOf } from "@zmeika/rules";
import type { PlayDisplay } from "../match/match-display.ts";
import type { LocalGame, LocalSetup } from "./local-game.ts";

export interface LocalDisplay extends PlayDisplay {
  readonly isPaused: boolean;
}

/** The names are indexed by seat. */
export function localDisplayOf(
  game: LocalGame,
  { ownSeat }: LocalSetup,
  names: readonly string[],
): LocalDisplay {
  const { match } = game.game;
  const { settings, snakes, tick, outcome, appleMovesIn } = match;
  const players = snakes.map(({ seat, score, apples, crashes, left }) => ({
    seat,
    name: names[seat] ?? "",
    own: seat === ownSeat,
    bot: seat !== ownSeat,
    presence: left ? ("left" as const) : ("here" as const),
    score,
    apples,
    crashes,
    left,
    won: outcome?.winners.includes(seat) ?? false,
    awayAtEnd: false,
  }));
  const secondsToStart = Math.ceil(game.secondsToStart(performance.now()));
  return {
    phase: outcome ? "finished" : secondsToStart > 0 ? "countdown" : "running",
    playing: !outcome,
    seated: !outcome,
    settings,
    players,
    secondsToStart,
    secondsLeft: Math.ceil((deadlineOf(match) - tick) / settings.speed),
    secondsPlayed: Math.floor(tick / settings.speed),
    isAppleMoving: appleMovesIn !== null,
    isPaused: game.isPaused,
    outage: null,
    pause: null,
    result: outcome && {
      round: 1,
      matchId: "",
      place: game.appearance.place,
      reason: outcome.reason,
      standings: players.toSorted(byFinish),
    },
  };
}
