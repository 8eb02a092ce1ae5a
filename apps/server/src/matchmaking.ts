import { matchMaker } from "@colyseus/core";
import { type Listing, Refusal, ROOMS } from "@zmeika/protocol";
import { z } from "zod";
import type { Context } from "./context.ts";
import { LobbyRoom } from "./lobby-room.ts";
import { type Admission, admit, noSeat } from "./match/admission.ts";
import { MatchRoom } from "./match/match-room.ts";

export function defineRooms(context: Context): void {
  matchMaker.defineRoomType(ROOMS.lobby, LobbyRoom, { offer: context.offer });
  const matches = matchMaker.defineRoomType(ROOMS.match, MatchRoom);
  // A function, because Colyseus copies a room's options.
  matches.options = { context: () => context };
  // Rooms are never locked, since that would turn spectators away. A search asks for an open seat instead.
  matches.getFilterOptions = ({ wanted }: Admission) => wanted;
  matches.enableRealtimeListing();
}

const ticketShape = z.object({ reconnectionToken: z.string().min(1) });

/** Answers one of the SDK's matchmaking calls. `target` is a room's name, or for two methods its id. */
export async function matchmake(
  method: string,
  target: string,
  options: unknown,
  { offer, botPool }: Context,
): Promise<matchMaker.ISeatReservation> {
  if (method === "reconnect") return reconnect(target, options);
  if (method === "joinById") return joinById(target, admit(options, offer));
  if (method !== "create" && method !== "join" && method !== "joinOrCreate") {
    throw new Refusal("invalid", "There is no such matchmaking method.");
  }
  // One lobby serves everybody.
  if (target === ROOMS.lobby) return matchMaker.joinOrCreate(ROOMS.lobby);
  if (target !== ROOMS.match)
    throw new Refusal("invalid", `Rooms are named ${Object.values(ROOMS).join(" or ")}.`);

  const admission = admit(options, offer);
  const tooManyBots = botPool.refusalOf(admission.bots?.count ?? 0);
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

async function joinById(id: string, admission: Admission): Promise<matchMaker.ISeatReservation> {
  await findMatch(id);
  try {
    return await matchMaker.joinById(id, admission);
  } catch {
    // Colyseus says "already full" whatever the cause; the listing knows better.
    throw noSeat((await findMatch(id)).phase);
  }
}

async function reconnect(id: string, options: unknown): Promise<matchMaker.ISeatReservation> {
  const { data } = ticketShape.safeParse(options);
  if (!data) throw new Refusal("invalid", "A reconnection needs its reconnectionToken.");
  await findMatch(id);
  try {
    return await matchMaker.reconnect(id, data);
  } catch {
    throw new Refusal("gone", "That seat is no longer kept.");
  }
}

async function findMatch(roomId: string): Promise<Listing> {
  const [room] = await matchMaker.query({ roomId, name: ROOMS.match });
  if (!room) throw new Refusal("gone", "This game has ended, or never existed.");
  return room.metadata as Listing;
}
