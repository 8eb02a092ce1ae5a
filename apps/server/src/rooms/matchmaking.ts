import { matchMaker } from "@colyseus/core";
import { LOBBY_ROOM, Refusal } from "@zmeika/protocol";
import { z } from "zod";
import { listOutOfReach } from "../cluster/listing-news.ts";
import type { Context } from "../context.ts";
import { LobbyRoom } from "../lobby/lobby-room.ts";
import { askRoom, findGame, joinRoom, type RoomSearch } from "./find-room.ts";
import type { Reservation, ServerMode, ServerModes } from "./mode.ts";

/** One of the SDK's matchmaking calls. `target` is a room's name, or for two methods its id. */
export interface Call {
  readonly method: string;
  readonly target: string;
  readonly options: unknown;
  readonly address: string;
}

const ticketShape = z.object({ reconnectionToken: z.string().min(1) });

/** Leads each call to the lobby, to a mode or to a room. It rejects with a `Refusal`. */
export class Matchmaking {
  readonly #modes: ReadonlyMap<string, ServerMode>;
  readonly #context: Context;

  constructor(modes: ServerModes, context: Context) {
    this.#modes = new Map(Object.entries(modes));
    this.#context = context;
  }

  async start(): Promise<void> {
    const { cluster, rooms } = this.#context;
    // A room is made in the process that was asked, so that its limits are that process's to keep.
    await matchMaker.setup(
      cluster.presence,
      cluster.driver,
      cluster.publicAddress,
      (name, search: RoomSearch) => {
        if (!cluster.isReady()) throw listOutOfReach();
        if (name !== LOBBY_ROOM) rooms.checkRoomFor(search);
        return Promise.resolve(matchMaker.processId);
      },
    );
    const options = { context: () => this.#context };
    matchMaker.defineRoomType(LOBBY_ROOM, LobbyRoom, options).getFilterOptions = () => ({
      processId: matchMaker.processId,
    });
    for (const [name, { room }] of this.#modes) {
      const games = matchMaker.defineRoomType(name, room, options);
      // Rooms are never locked, since that would turn spectators away. A search asks for an open seat instead.
      games.getFilterOptions = ({ wanted }: RoomSearch) => wanted;
      games.enableRealtimeListing();
    }
    await matchMaker.accept();
  }

  async answer({ method, target, options, address }: Call): Promise<Reservation> {
    if (method === "reconnect") return reconnect(target, options);
    if (method === "joinById") {
      const { name } = await findGame(target);
      return joinRoom(target, this.#modeNamed(name).admit(options, this.#context));
    }
    if (method !== "create" && method !== "join" && method !== "joinOrCreate")
      throw new Refusal("invalid", "There is no such matchmaking method.");
    // One lobby serves everybody who asks this process.
    if (target === LOBBY_ROOM) return matchMaker.joinOrCreate(LOBBY_ROOM);
    return this.#modeNamed(target).search({ method, options, address }, this.#context);
  }

  #modeNamed(name: string): ServerMode {
    const mode = this.#modes.get(name);
    if (mode) return mode;
    throw new Refusal("invalid", `Rooms are named ${[LOBBY_ROOM, ...this.#modes.keys()].join(", ")}.`);
  }
}

async function reconnect(id: string, options: unknown): Promise<Reservation> {
  const { data } = ticketShape.safeParse(options);
  if (!data) throw new Refusal("invalid", "A reconnection needs its reconnectionToken.");
  const room = await findGame(id);
  const sessionId = await askRoom<string | undefined>(id, "checkReconnectionToken", data.reconnectionToken);
  if (!sessionId) throw new Refusal("gone", "That seat is no longer kept.");
  return matchMaker.buildSeatReservation(room, sessionId);
}
