import { refusalFor, type Tournament } from "@zmeika/protocol";
import type { MatchRoom } from "../../modes/match/match-room.ts";
import { closeRooms, roomAt } from "../../platform/rooms/find-room.ts";

// These functions only spare players a game that no longer counts, so they ignore a room that does not answer.

export async function dismissRemoved({
  playing,
  entrants,
}: Pick<Tournament, "playing" | "entrants">): Promise<void> {
  await Promise.allSettled(
    playing.flatMap((game) =>
      game.entrants.flatMap((entrant, seat) =>
        entrants[entrant]?.removed
          ? roomAt<MatchRoom>(game.room).dismiss(seat, refusalFor("removedFromTournament").toJSON())
          : [],
      ),
    ),
  );
}

export function closeGames(games: readonly { readonly room: string }[]): Promise<void> {
  return closeRooms(games.map(({ room }) => room).filter((room) => room !== ""));
}
