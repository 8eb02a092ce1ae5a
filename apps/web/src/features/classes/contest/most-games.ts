import { MAX_CONTEST_BYTES, MOST_CONTEST_GAMES } from "@zmeika/client";
import type { ContestTerms } from "./contest-run.ts";

/** A replay has a letter for each move, and the cells of the apples and respawns. Easy's take 1.5 bytes a move. */
const BYTES_A_MOVE = 2;
/** This is for a replay's settings and names, and the game's line in the report. */
const BYTES_A_GAME = 700;

/** The server would refuse a longer contest, but only after all of it had been played. */
export function mostGames({ plan, settings, map }: Pick<ContestTerms, "plan" | "settings" | "map">): number {
  const moves = plan.seats * settings.duration * settings.speed;
  const bytes = moves * BYTES_A_MOVE + BYTES_A_GAME + (map?.text.length ?? 0);
  const most = Math.min(MOST_CONTEST_GAMES, MAX_CONTEST_BYTES / bytes);
  // The ties of a knockout may need extra games.
  return Math.floor(plan.finalists > 0 ? most / 2 : most);
}
