import type { FollowedTournament, Tournament } from "@zmeika/client";
import { useLayoutEffect, useState } from "preact/hooks";
import { useOwnPlayer } from "../../app/own-player.ts";
import { nameOf } from "../../text/format.ts";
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
