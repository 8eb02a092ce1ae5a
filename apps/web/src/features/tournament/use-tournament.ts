import type { FollowedTournament, Tournament } from "@zmeika/client";
import { useLayoutEffect, useState } from "preact/hooks";
import { useOwnPlayer } from "../../app/own-player.ts";
import { nameOf } from "../../text/format.ts";
import { t } from "../../text/translate.ts";
import { attend } from "./attended.ts";

const COUNT_MS = 250;

/** Renders the component again on each change of the tournament, and every second during a break. */
export function useTournament(id: string): FollowedTournament {
  const followed = attend(useOwnPlayer(), id.toLowerCase());
  const [, setChanges] = useState(0);
  useLayoutEffect(() => {
    const refresh = (): void => setChanges((count) => count + 1);
    let shown = followed.secondsToNext();
    const timer = setInterval(() => {
      if (shown !== followed.secondsToNext()) refresh();
      shown = followed.secondsToNext();
    }, COUNT_MS);
    const stop = followed.onChange(refresh);
    return () => {
      clearInterval(timer);
      stop();
    };
  }, [followed]);
  return followed;
}

/** Returns the name of each entrant, in the reader's language. */
export function namesIn({ entrants }: Tournament): string[] {
  return entrants.map(nameOf);
}

export function progressText(
  { phase, round, rounds, paused, playing, next, endedEarly, entrants }: Tournament,
  seconds: number | null,
): string {
  if (phase === "open")
    return `${t("tournament.progress.open")} · ${t("tournaments.entrants", { count: entrants.length })}`;
  if (phase === "finished")
    return t(endedEarly ? "tournament.progress.endedEarly" : "tournament.progress.finished");
  return [
    round > 0 ? t("tournament.progress.round", { round, rounds }) : t("tournament.progress.started"),
    paused && t(playing.length > 0 ? "tournament.progress.pausing" : "tournament.progress.paused"),
    seconds !== null && next.length > 0 && t("tournament.progress.next", { seconds }),
  ]
    .filter(Boolean)
    .join(" · ");
}
