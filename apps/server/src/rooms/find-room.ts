import { type IRoomCache, matchMaker } from "@colyseus/core";
import { SeatReservationError } from "@colyseus/core/errors/SeatReservationError";
import { LADDER_ROOM, LOBBY_ROOM, Refusal, type RefusalData, TOURNAMENT_ROOM } from "@zmeika/protocol";
import type { ReturnTicket } from "../colyseus/reconnection.ts";
import type { Entrant } from "../players/player.ts";
import type { Charge } from "./room-registry.ts";

export type Reservation = matchMaker.ISeatReservation;

/** One of the SDK's calls that name a mode. */
export interface Search {
  readonly method: "create" | "join" | "joinOrCreate";
  readonly options: unknown;
  readonly entrant: Entrant;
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
    throw new Refusal("gone", "No such game has an open seat.");
  try {
    return await matchMaker[method](mode, wish);
  } catch (error) {
    throw error instanceof SeatReservationError ? seatsWentFirst() : error;
  }
}

export function isGame({ name }: IRoomCache): boolean {
  return ![LOBBY_ROOM, LADDER_ROOM, TOURNAMENT_ROOM].includes(name);
}

export async function findGame(roomId: string): Promise<IRoomCache> {
  const [room] = await matchMaker.query({ roomId });
  if (!room || !isGame(room)) throw new Refusal("gone", "This game has ended, or never existed.");
  return room;
}

/** Calls a method of a room, in whichever process holds it. */
export async function askRoom<Answer>(roomId: string, method: string, ...args: unknown[]): Promise<Answer> {
  try {
    return (await matchMaker.remoteRoomCall(roomId, method as never, args)) as Answer;
  } catch {
    await findGame(roomId);
    throw new Refusal(
      "unavailable",
      "The process that holds this game does not answer. Try again in a moment.",
    );
  }
}

/** In any process. One that does not answer is let be. */
export async function closeRooms(roomIds: readonly string[]): Promise<void> {
  await Promise.allSettled(roomIds.map((roomId) => askRoom(roomId, "disconnect")));
}

/** A seat that waits for this player comes before a new one. */
export async function joinRoom(roomId: string, entrant: Entrant): Promise<Reservation> {
  const ticket = entrant.watch
    ? null
    : await askRoom<ReturnTicket | null>(roomId, "reclaim", entrant.player.id);
  if (ticket)
    return { ...matchMaker.buildSeatReservation(await findGame(roomId), ticket.sessionId), ...ticket };
  try {
    return await matchMaker.joinById(roomId, entrant);
  } catch {
    // Colyseus says "already full" whatever the cause; the room knows better.
    const refusal = await askRoom<RefusalData | null>(roomId, "refusalOf", entrant);
    throw refusal ? new Refusal(refusal.reason, refusal.message) : seatsWentFirst();
  }
}

function seatsWentFirst(): Refusal {
  return new Refusal("full", "Others took the seats first. Try again.");
}
