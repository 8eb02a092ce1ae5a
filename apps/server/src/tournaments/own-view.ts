import type { Tournament } from "@zmeika/protocol";
import type { SharedView } from "./view-queries.ts";

/** As the player with this public id is shown it. */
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
