import {
  type Best,
  type GameKind,
  gameKindOf,
  isServerBot,
  kindKey,
  type PlayerRecords,
} from "@zmeika/protocol";
import type { MatchSession } from "./match-session.ts";

/** Returns the kind of game that the client is playing, or null if it has no seat or its score does not count. */
export function ownKindIn({ game, seat }: Pick<MatchSession, "game" | "seat">): GameKind | null {
  const { players, match, label } = game;
  const own = players.find((player) => player.seat === seat);
  if (!own || players.length < match.settings.players || label !== "") return null;
  const rivals = players.filter((player) => player !== own);
  const levels = rivals.map((rival) => (isServerBot(rival) ? rival.bot : null));
  return gameKindOf(match.settings, match.map?.name ?? "", levels, own.bot !== "");
}

export function bestIn({ bests }: PlayerRecords, kind: GameKind): Best | undefined {
  return bests.find((best) => kindKey(best.kind) === kindKey(kind));
}

/** Returns what was achieved in one match. */
export function recordsFrom({ bests, achievements }: PlayerRecords, matchId: string): PlayerRecords {
  return {
    bests: bests.filter(({ match }) => match === matchId),
    achievements: achievements.filter(({ match }) => match === matchId),
  };
}
