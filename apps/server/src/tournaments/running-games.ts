import type { Tournament } from "@zmeika/protocol";
import { askRoom } from "../rooms/find-room.ts";

// These only spare the players a game that no longer counts, so a room that does not answer is let be.

export async function dismissRemoved({
  playing,
  entrants,
}: Pick<Tournament, "playing" | "entrants">): Promise<void> {
  await Promise.allSettled(
    playing.flatMap((game) =>
      game.entrants.flatMap((entrant, seat) =>
        entrants[entrant]?.removed ? askRoom(game.room, "dismiss", seat) : [],
      ),
    ),
  );
}

export async function closeGames(games: readonly { readonly room: string }[]): Promise<void> {
  await Promise.allSettled(
    games.filter(({ room }) => room !== "").map(({ room }) => askRoom(room, "disconnect")),
  );
}
