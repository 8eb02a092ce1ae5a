import { matchMaker } from "@colyseus/core";
import { SeatReservationError } from "@colyseus/core/errors/SeatReservationError";
import { type ListedRoom, Refusal, ROOMS, worldOptionsShape } from "@zmeika/protocol";
import { z } from "zod";
import type { Cluster } from "../cluster/cluster.ts";
import { listOutOfReach } from "../cluster/listing-news.ts";
import type { Context } from "../context.ts";
import { LobbyRoom } from "../lobby/lobby-room.ts";
import { admit, type MatchAdmission, noSeat } from "../modes/match/admission.ts";
import { MatchRoom } from "../modes/match/match-room.ts";
import { admitToWorld, type WorldAdmission, worldIsFull } from "../modes/world/admission.ts";
import { WorldRoom } from "../modes/world/world-room.ts";
import type { Creation } from "./game-room.ts";
import { checkOptions } from "./join-options.ts";
import type { RoomRegistry } from "./room-registry.ts";

/** One of the SDK's matchmaking calls. `target` is a room's name, or for two methods its id. */
export interface Call {
  readonly method: string;
  readonly target: string;
  readonly options: unknown;
  readonly address: string;
}

type Reservation = matchMaker.ISeatReservation;

export function defineRooms(context: Context): void {
  const options = { context: () => context };
  matchMaker.defineRoomType(ROOMS.lobby, LobbyRoom, options).getFilterOptions = () => ({
    processId: matchMaker.processId,
  });
  for (const games of [
    matchMaker.defineRoomType(ROOMS.match, MatchRoom),
    matchMaker.defineRoomType(ROOMS.world, WorldRoom),
  ]) {
    games.options = options;
    // Rooms are never locked, since that would turn spectators away. A search asks for an open seat instead.
    games.getFilterOptions = ({ wanted }: MatchAdmission | WorldAdmission) => wanted;
    games.enableRealtimeListing();
  }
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
  if (method === "joinById") return joinById(target, options, context);
  if (method !== "create" && method !== "join" && method !== "joinOrCreate") {
    throw new Refusal("invalid", "There is no such matchmaking method.");
  }
  // One lobby serves everybody who asks this process.
  if (target === ROOMS.lobby) return matchMaker.joinOrCreate(ROOMS.lobby);
  if (target === ROOMS.world)
    return findOrCreate(method, target, { ...(await admitToWorld(method, options, context.maps)), address });
  if (target !== ROOMS.match)
    throw new Refusal("invalid", `Rooms are named ${Object.values(ROOMS).join(", ")}.`);

  const admission = { ...admit(options, context), address };
  const tooManyBots = context.botPool.refusalOf(admission.bots?.count ?? 0, address);
  if (tooManyBots) throw tooManyBots;
  // No game that exists can be the one that these ask for.
  return findOrCreate(admission.private || admission.bots ? "create" : method, target, admission);
}

async function findOrCreate(
  method: "create" | "join" | "joinOrCreate",
  name: string,
  admission: (MatchAdmission | WorldAdmission) & { address: string },
): Promise<Reservation> {
  if (
    method === "join" &&
    (await matchMaker.query({ name, private: false, ...admission.wanted })).length === 0
  ) {
    throw new Refusal("gone", "No such game has an open seat.");
  }
  try {
    return await matchMaker[method](name, admission);
  } catch (error) {
    throw error instanceof SeatReservationError
      ? new Refusal("full", "Others took the seats first. Try again.")
      : error;
  }
}

async function joinById(id: string, options: unknown, context: Context): Promise<Reservation> {
  const { name } = await findGame(id);
  const admission =
    name === ROOMS.world
      ? { name: checkOptions(worldOptionsShape, options).name ?? "", watch: false }
      : admit(options, context);
  try {
    return await matchMaker.joinById(id, admission);
  } catch {
    // Colyseus says "already full" whatever the cause; the listing knows better.
    const game = await findGame(id);
    if (game.name === ROOMS.world) throw worldIsFull();
    throw admission.watch
      ? new Refusal("limit", `A game takes at most ${context.limits.maxSpectators} spectators.`)
      : noSeat(game.metadata.phase);
  }
}

export async function replayOf(id: string): Promise<string> {
  const { name } = await findGame(id);
  const replay =
    name === ROOMS.match
      ? await matchMaker.remoteRoomCall<MatchRoom, "lastReplay">(id, "lastReplay", [])
      : null;
  if (!replay) throw new Refusal("gone", "No match has ended in this game yet.");
  return replay;
}

const ticketShape = z.object({ reconnectionToken: z.string().min(1) });

async function reconnect(id: string, options: unknown): Promise<Reservation> {
  const { data } = ticketShape.safeParse(options);
  if (!data) throw new Refusal("invalid", "A reconnection needs its reconnectionToken.");
  await findGame(id);
  try {
    return await matchMaker.reconnect(id, data);
  } catch {
    // If Redis went away meanwhile, this says so, and the client tries again.
    await findGame(id);
    throw new Refusal("gone", "That seat is no longer kept.");
  }
}

async function findGame(roomId: string): Promise<ListedRoom> {
  const [room] = await matchMaker.query({ roomId });
  if (!room || room.name === ROOMS.lobby) throw new Refusal("gone", "This game has ended, or never existed.");
  return room as ListedRoom;
}
