import { type IRoomCache, matchMaker, type Room } from "@colyseus/core";
import { SeatReservationError } from "@colyseus/core/errors/SeatReservationError";
import { Refusal, type RefusalData, refusalFor, type RoomListing } from "@zmeika/protocol";
import { remote, type Remote } from "../cluster/remote.ts";
import type { ReturnTicket } from "../colyseus/reconnections.ts";
import type { Entrant } from "../players/player.ts";
import type { Evidence } from "./chat-evidence.ts";
import type { Charge } from "./room-registry.ts";

export type Reservation = matchMaker.ISeatReservation;

/** Describes one of the SDK's calls that ask for a type of room. */
export interface Search {
  readonly method: "create" | "join" | "joinOrCreate";
  readonly options: unknown;
  readonly address: string;
}

/** A search passes this to Colyseus: the checked options for a room, and the values that its listing must have. */
export interface RoomSearch extends Charge {
  readonly wanted: object;
}

export async function findOrCreate(
  method: Search["method"],
  mode: string,
  search: RoomSearch,
): Promise<Reservation> {
  if (
    method === "join" &&
    (await matchMaker.query({ name: mode, private: false, ...search.wanted })).length === 0
  )
    throw refusalFor("noOpenGame");
  try {
    return await matchMaker[method](mode, search);
  } catch (error) {
    throw error instanceof SeatReservationError ? refusalFor("seatsJustTaken") : error;
  }
}

/** Other rooms have metadata too, because Colyseus copies the filter of a search into it. Only games list seats. */
export function isGame({ metadata }: IRoomCache): boolean {
  return (metadata as Partial<RoomListing> | undefined)?.seats !== undefined;
}

/** Other processes can call these methods of any game. */
export interface RemoteGame extends Pick<Room, "checkReconnectionToken" | "disconnect"> {
  /** Returns why matchmaking may not let this newcomer in, or null if it may. */
  refusalOf(entrant: Entrant): RefusalData | null;
  keepsSeatFor(playerId: string): boolean;
  /** Returns a ticket for the seat that waits for this player, or null if no seat waits. */
  reclaim(playerId: string): ReturnTicket | null;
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
  const [room] = await matchMaker.query({ roomId });
  if (!room || !isGame(room)) throw refusalFor("gameGone");
  return room;
}

/** Closes rooms in any process. A room that does not answer is ignored. */
export async function closeRooms(roomIds: readonly string[]): Promise<void> {
  await Promise.allSettled(roomIds.map((roomId) => roomAt(roomId).disconnect()));
}

/** If a seat waits for this player, they get that seat instead of a new one. */
export async function joinRoom(roomId: string, entrant: Entrant): Promise<Reservation> {
  const ticket = entrant.watch ? null : await roomAt(roomId).reclaim(entrant.player.id);
  if (ticket)
    return { ...matchMaker.buildSeatReservation(await findGame(roomId), ticket.sessionId), ...ticket };
  try {
    return await matchMaker.joinById(roomId, entrant);
  } catch {
    // Colyseus says "already full" whatever the cause, so the room is asked for the real one.
    const refusal = await roomAt(roomId).refusalOf(entrant);
    throw refusal ? new Refusal(refusal) : refusalFor("seatsJustTaken");
  }
}
