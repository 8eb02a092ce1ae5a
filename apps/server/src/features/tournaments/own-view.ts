import type { Tournament } from "@zmeika/protocol";

/** Holds the part of a tournament that everybody sees, and the public ids of its organiser and entrants. */
export interface SharedView {
  readonly version: number;
  readonly tournament: Omit<Tournament, "own" | "isOrganiser" | "breakMs">;
  readonly breakEndsAt: number | null;
  readonly organiser: string | null;
  readonly entrants: readonly (string | null)[];
}

/** Returns the tournament as the player with this public id sees it. */
export function ownView(
  { tournament, entrants, organiser, breakEndsAt }: SharedView,
  player = "",
): Tournament {
  const own = entrants.indexOf(player);
  return {
    ...tournament,
    breakMs: breakEndsAt === null ? null : Math.max(0, breakEndsAt - Date.now()),
    own: own < 0 ? null : own,
    isOrganiser: organiser === player,
  };
}
