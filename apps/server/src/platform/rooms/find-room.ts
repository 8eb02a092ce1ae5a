import { type IRoomCache, matchMaker, type Room } from "@colyseus/core";
import { SeatReservationError } from "@colyseus/core/errors/SeatReservationError";
import { Refusal, type RefusalData, refusalFor } from "@zmeika/protocol";
import { remote, type Remote } from "../cluster/remote.ts";
import type { ReturnTicket } from "../colyseus/reconnections.ts";
import type { Entrant } from "../players/player.ts";
import type { Evidence } from "./chat-evidence.ts";
import type { Charge } from "./room-registry.ts";

export type Reservation = matchMaker.ISeatReservation;

/** One of the SDK's calls that name a type of room. */
export interface Search {
  readonly method: "create" | "join" | "joinOrCreate";
  readonly options: unknown;
  readonly address: string;
}

/** What a search hands to Colyseus: checked options for a room, and what its listing must hold. */
export interface RoomSearch extends Charge {
  readonly wanted: object;
}

export async function findOrCreate(
  method: Search["method"],
  mode: string,
  wish: RoomSearch,
): Promise<Reservation> {
  if (
    method === "join" &&
    (await matchMaker.query({ name: mode, private: false, ...wish.wanted })).length === 0
  )
    throw refusalFor("noOpenGame");
  try {
    return await matchMaker[method](mode, wish);
  } catch (error) {
    throw error instanceof SeatReservationError ? refusalFor("seatsJustTaken") : error;
  }
}

/** Only games have a listing of their own. */
export function isGame({ metadata }: IRoomCache): boolean {
  return metadata !== undefined;
}

/** What other processes can ask of any game. */
export interface RemoteGame extends Pick<Room, "checkReconnectionToken" | "disconnect"> {
  /** Why matchmaking may not promise this newcomer a place, or null if it may. */
  refusalOf(entrant: Entrant): RefusalData | null;
  keepsSeatFor(playerId: string): boolean;
  /** The way back into a seat that waits for this player, if one does. */
  reclaim(playerId: string): ReturnTicket | null;
  evidence(reporter: string, reported: string): Evidence | null;
}

/** A game's room, in whichever process holds it. Its methods reject with a `Refusal`. */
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
  const [room] = await matchMaker.query({ roomId });
  if (!room || !isGame(room)) throw refusalFor("gameGone");
  return room;
}

/** In any process. One that does not answer is let be. */
export async function closeRooms(roomIds: readonly string[]): Promise<void> {
  await Promise.allSettled(roomIds.map((roomId) => roomAt(roomId).disconnect()));
}

/** A seat that waits for this player comes before a new one. */
export async function joinRoom(roomId: string, entrant: Entrant): Promise<Reservation> {
  const ticket = entrant.watch ? null : await roomAt(roomId).reclaim(entrant.player.id);
  if (ticket)
    return { ...matchMaker.buildSeatReservation(await findGame(roomId), ticket.sessionId), ...ticket };
  try {
    return await matchMaker.joinById(roomId, entrant);
  } catch {
    // Colyseus says "already full" whatever the cause; the room knows better.
    const refusal = await roomAt(roomId).refusalOf(entrant);
    throw refusal ? new Refusal(refusal) : refusalFor("seatsJustTaken");
  }
}
