import { type IRoomCache, matchMaker, type Room } from "@colyseus/core";
import { refusalFor } from "@zmeika/protocol";
import { remote, type Remote } from "../cluster/remote.ts";
import { isGame } from "../directory/listings.ts";
import type { Evidence } from "./chat-evidence.ts";

export type Reservation = matchMaker.ISeatReservation;

/** Describes one of the SDK's calls that ask for a type of room. */
export interface Search {
  readonly method: "create" | "join" | "joinOrCreate";
  readonly options: unknown;
  readonly address: string;
}

/** Other processes can call these methods of any game. */
export interface RemoteGame extends Pick<Room, "disconnect"> {
  keepsSeatFor(playerId: string): boolean;
  evidence(reporter: string, reported: string): Evidence | null;
}

/** Gives access to a game's room, in whichever process holds it. The methods reject with a `Refusal`. */
export function roomAt<Game extends RemoteGame = RemoteGame>(roomId: string): Remote<Game> {
  return remote(async (method, args) => {
    try {
      return (await matchMaker.remoteRoomCall<Record<string, unknown>>(roomId, method, args)) as unknown;
    } catch {
      await findGame(roomId);
      throw refusalFor("gameProcessSilent");
    }
  });
}

export async function findGame(roomId: string): Promise<IRoomCache> {
  const room = (await matchMaker.getRoomById(roomId)) as IRoomCache | undefined;
  if (!room || !isGame(room)) throw refusalFor("gameGone");
  return room;
}

/** Closes rooms in any process. A room that does not answer is ignored. */
export async function closeRooms(roomIds: readonly string[]): Promise<void> {
  await Promise.allSettled(roomIds.map((roomId) => roomAt(roomId).disconnect()));
}
