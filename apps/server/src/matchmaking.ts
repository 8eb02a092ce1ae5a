import { matchMaker } from "@colyseus/core";
import { type Listing, Refusal, ROOMS } from "@zmeika/protocol";
import { z } from "zod";
import type { Cluster } from "./cluster/cluster.ts";
import { listOutOfReach } from "./cluster/listing-news.ts";
import type { Context } from "./context.ts";
import type { Creation } from "./game-room.ts";
import type { RoomRegistry } from "./guards/room-registry.ts";
import { LobbyRoom } from "./lobby-room.ts";
import { type Admission, admit, noSeat } from "./match/admission.ts";
import { MatchRoom } from "./match/match-room.ts";

/** One of the SDK's matchmaking calls. `target` is a room's name, or for two methods its id. */
export interface Call {
  readonly method: string;
  readonly target: string;
  readonly options: unknown;
  readonly address: string;
}

type Reservation = matchMaker.ISeatReservation;

export function defineRooms(context: Context): void {
  const lobby = matchMaker.defineRoomType(ROOMS.lobby, LobbyRoom, { offer: context.offer });
  lobby.getFilterOptions = () => ({ processId: matchMaker.processId });
  const matches = matchMaker.defineRoomType(ROOMS.match, MatchRoom);
  matches.options = { context: () => context };
  // Rooms are never locked, since that would turn spectators away. A search asks for an open seat instead.
  matches.getFilterOptions = ({ wanted }: Admission) => wanted;
  matches.enableRealtimeListing();
}

/** A room is made in the process that was asked, so that its limits are that process's to keep. */
export function hostHere(rooms: RoomRegistry, cluster: Cluster): matchMaker.SelectProcessIdCallback {
  return (roomName, { address }: Creation) => {
    if (!cluster.isReady()) throw listOutOfReach();
    if (roomName !== ROOMS.lobby) rooms.checkRoomFor(address);
    return Promise.resolve(matchMaker.processId);
  };
}

export async function matchmake(
  { method, target, options, address }: Call,
  context: Context,
): Promise<Reservation> {
  if (method === "reconnect") return reconnect(target, options);
  if (method === "joinById") return joinById(target, admit(options, context.offer), context);
  if (method !== "create" && method !== "join" && method !== "joinOrCreate") {
    throw new Refusal("invalid", "There is no such matchmaking method.");
  }
  // One lobby serves everybody who asks this process.
  if (target === ROOMS.lobby) return matchMaker.joinOrCreate(ROOMS.lobby);
  if (target !== ROOMS.match)
    throw new Refusal("invalid", `Rooms are named ${Object.values(ROOMS).join(" or ")}.`);

  const admission = { ...admit(options, context.offer), address };
  const tooManyBots = context.botPool.refusalOf(admission.bots?.count ?? 0);
  if (tooManyBots) throw tooManyBots;
  // No game that exists can be the one that these ask for.
  if (admission.private || admission.bots) return matchMaker.create(target, admission);
  if (
    method === "join" &&
    (await matchMaker.query({ name: target, private: false, ...admission.wanted })).length === 0
  ) {
    throw new Refusal("gone", "No game has an open seat.");
  }
  return matchMaker[method](target, admission);
}

async function joinById(id: string, admission: Admission, { limits }: Context): Promise<Reservation> {
  await findMatch(id);
  try {
    return await matchMaker.joinById(id, admission);
  } catch {
    // Colyseus says "already full" whatever the cause; the listing knows better.
    const { phase } = await findMatch(id);
    throw admission.watch
      ? new Refusal("limit", `A game takes at most ${limits.maxSpectators} spectators.`)
      : noSeat(phase);
  }
}

const ticketShape = z.object({ reconnectionToken: z.string().min(1) });

async function reconnect(id: string, options: unknown): Promise<Reservation> {
  const { data } = ticketShape.safeParse(options);
  if (!data) throw new Refusal("invalid", "A reconnection needs its reconnectionToken.");
  await findMatch(id);
  try {
    return await matchMaker.reconnect(id, data);
  } catch {
    // If Redis went away meanwhile, this says so, and the client tries again.
    await findMatch(id);
    throw new Refusal("gone", "That seat is no longer kept.");
  }
}

async function findMatch(roomId: string): Promise<Listing> {
  const [room] = await matchMaker.query({ roomId, name: ROOMS.match });
  if (!room) throw new Refusal("gone", "This game has ended, or never existed.");
  return room.metadata as Listing;
}
