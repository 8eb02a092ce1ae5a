import { viewOf } from "@zmeika/brains";
import {
  type GameServer,
  type MatchSession,
  type Options,
  ownRatingText,
  type Result,
  type Standing,
} from "@zmeika/client";
import { isClassic } from "@zmeika/rules";
import type { Match } from "@zmeika/rules";
import type { Contender } from "../offline/player.ts";
import type { Journal } from "../records/journal.ts";
import { keepPlaying } from "./keep-playing.ts";
import { LiveMatch } from "./live-match.ts";
import { Pilot } from "./pilot.ts";
import { runUntilEnd } from "./run-until-end.ts";

/** The bot waits this long for the server to store a result. */
const SAVED_MS = 2000;

export interface LiveTerms {
  /** This signal ends the match for the bot. The caller then leaves the room. */
  readonly signal: AbortSignal;
  readonly onFault: (fault: string, tick: number) => void;
  /** Receives English sentences about pauses and lost connections. */
  readonly warn?: (line: string) => void;
}

interface Ending {
  readonly result: Result;
  readonly match: Match;
  readonly rated: boolean;
  readonly own: Standing;
}

export interface PlayedMatch extends Ending {
  readonly movesInTime: number;
  readonly journal: Journal;
}

/** Plays the room's next match. Resolves with null after the signal, or if the others played without the bot. */
export async function playMatch(
  session: MatchSession,
  { driver, clean, echo }: Pick<Contender, "driver" | "clean" | "echo">,
  { signal, onFault, warn = () => undefined }: LiveTerms,
): Promise<PlayedMatch | null> {
  const live = new LiveMatch(session, onFault, clean);
  const pilot = new Pilot(live, driver, (text) => {
    echo?.(text);
    live.journal.print(text);
  });
  let ending: Ending | null = null;
  try {
    ending = await runUntilEnd<Ending | null>(session, signal, (finish) => {
      const teardowns = [
        keepPlaying(session, pilot, warn),
        session.on("result", (result) => {
          const { match, rated } = session.game;
          const own = result.standings.find((each) => session.isOwn(each));
          finish(own ? { result, match, rated, own } : null);
        }),
      ];
      return () => teardowns.forEach((teardown) => teardown());
    });
  } finally {
    await pilot.stop(ending ? viewOf(ending.match, ending.own.seat) : undefined);
  }
  return ending && { ...ending, movesInTime: live.movesInTime(ending.match.tick), journal: live.journal };
}

/** Resolves with a text such as `1599? (+99)`, or with null if the match changed no rating. */
export async function ratingAfter(
  { rated, result }: PlayedMatch,
  server: GameServer,
): Promise<string | null> {
  return rated
    ? ownRatingText(await server.api.whenSaved(result.matchId, AbortSignal.timeout(SAVED_MS)))
    : null;
}

/** Creates a game like one that has closed. */
export async function reopenMatch(
  { game }: MatchSession,
  server: GameServer,
  entry: Options["match"],
): Promise<MatchSession> {
  const { settings, map } = game.match;
  return server.create("match", {
    ...settings,
    ...(isClassic(settings) && { classic: true }),
    ...(map && { map: await server.api.mapOptionAgain(map) }),
    private: game.private,
    ...entry,
  });
}
