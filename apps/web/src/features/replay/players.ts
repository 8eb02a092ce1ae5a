import { nameOf } from "../../text/format.ts";
import type { ScoredPlayer } from "../room/scoreboard.tsx";
import type { Viewer } from "./viewer.ts";

/** Lists the players at the tick that is shown, by seat. */
export function playersOf(viewer: Viewer): ScoredPlayer[] {
  return viewer.match.value.snakes.map(({ seat, score, left, away }) => {
    const presence = left ? "left" : away ? "away" : "here";
    const { name = "", unnamed = false } = viewer.replay.players[seat] ?? {};
    return { seat, score, presence, name: nameOf({ name, unnamed }), own: false, bot: false };
  });
}
