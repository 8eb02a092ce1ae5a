import {
  clockText,
  entryCodeOf,
  type FollowedTournament,
  hasExtraGames,
  isAtRest,
  type Tournament,
  idInEntryCode,
} from "@zmeika/client";
import { useLayoutEffect, useState } from "preact/hooks";
import { useOwnPlayer } from "../../app/own-player.ts";
import { nameOf } from "../../text/format.ts";
import { t } from "../../text/contests/index.ts";
import { distinctNames } from "../projector/distinct-names.ts";
import { attend } from "./attended.ts";

const COUNT_MS = 250;
/** An automatic start is counted down for this long. */
const COUNTED_SECONDS = 3600;

/** Renders the component again on each change of the tournament, and every second during a countdown. */
export function useTournament(id: string): FollowedTournament {
  const followed = attend(useOwnPlayer(), idInEntryCode(id));
  const [, setChanges] = useState(0);
  useLayoutEffect(() => {
    const refresh = (): void => setChanges((count) => count + 1);
    let shown = progressText(followed);
    const timer = setInterval(() => {
      if (shown !== progressText(followed)) refresh();
      shown = progressText(followed);
    }, COUNT_MS);
    const stop = followed.onChange(refresh);
    return () => {
      clearInterval(timer);
      stop();
    };
  }, [followed]);
  return followed;
}

/** Returns the name of each entrant, in the reader's language. No two of them read the same. */
export function namesIn({ entrants }: Tournament): string[] {
  return distinctNames(entrants.map((entrant) => ({ id: entrant.id, name: nameOf(entrant) })));
}

export function progressText(followed: FollowedTournament): string {
  const { tournament } = followed;
  if (!tournament) return "";
  const { phase, round, rounds, paused, next, endedEarly, entrants } = tournament;
  if (phase === "finished")
    return t(endedEarly ? "tournament.progress.endedEarly" : "tournament.progress.finished");
  const seconds = followed.secondsToNext();
  const parts =
    phase === "open"
      ? [
          t("tournament.progress.open"),
          t("tournaments.entrants", { count: entrants.filter(({ removed }) => !removed).length }),
          seconds &&
            seconds < COUNTED_SECONDS &&
            t("tournament.progress.startsIn", { time: clockText(seconds) }),
        ]
      : [
          round > 0 ? t("tournament.progress.round", { round, rounds }) : t("tournament.progress.started"),
          hasExtraGames(tournament) && t("tournament.progress.extra"),
          seconds !== null && next.length > 0 && t("tournament.progress.next", { seconds }),
          paused && t(isAtRest(tournament) ? "tournament.progress.paused" : "tournament.progress.pausing"),
          tournament.takesEntries && t("tournament.progress.lateEntry", { code: entryCodeOf(tournament.id) }),
        ];
  return parts.filter(Boolean).join(" · ");
}
