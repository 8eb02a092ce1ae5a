import { matchMaker } from "@colyseus/core";
import { LADDER_ROOM, LOBBY_ROOM, Refusal, TOURNAMENT_ROOM } from "@zmeika/protocol";
import { z } from "zod";
import { listOutOfReach } from "../cluster/listing-news.ts";
import type { Context } from "../context.ts";
import { LadderRoom } from "../ladder/ladder-room.ts";
import type { Ladder } from "../ladder/ladder.ts";
import { LobbyRoom } from "../lobby/lobby-room.ts";
import { noDatabase } from "../store/store.ts";
import { followerOf } from "../tournaments/tournament-requests.ts";
import { TournamentRoom } from "../tournaments/tournament-room.ts";
import { askRoom, findGame, joinRoom, type Reservation, type RoomSearch } from "./find-room.ts";
import type { ServerMode, ServerModes } from "./mode.ts";
import { stopping } from "./room-registry.ts";

/** One of the SDK's matchmaking calls. `target` is a room's name, or for two methods its id. */
export interface Call {
  readonly method: string;
  readonly target: string;
  readonly options: unknown;
  readonly address: string;
}

const ticketShape = z.object({ reconnectionToken: z.string().min(1) });

/** Leads each call to the lobby, the ladder, the tournaments, a mode or a room. It rejects with a `Refusal`. */
export class Matchmaking {
  readonly #modes: ReadonlyMap<string, ServerMode>;
  readonly #ladder: Ladder;
  readonly #context: Context;

  constructor(modes: ServerModes, ladder: Ladder, context: Context) {
    this.#ladder = ladder;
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
        if (this.#modes.has(name)) rooms.checkRoomFor(search);
        else if (name === LADDER_ROOM && rooms.isDraining) throw stopping();
        return Promise.resolve(matchMaker.processId);
      },
    );
    const options = { context: () => this.#context };
    const here = (): object => ({ processId: matchMaker.processId });
    matchMaker.defineRoomType(LOBBY_ROOM, LobbyRoom, options).getFilterOptions = here;
    matchMaker.defineRoomType(TOURNAMENT_ROOM, TournamentRoom, options).getFilterOptions = here;
    matchMaker.defineRoomType(LADDER_ROOM, LadderRoom, { ...options, ladder: () => this.#ladder });
    for (const [name, { room }] of this.#modes) {
      const games = matchMaker.defineRoomType(name, room, options);
      // Rooms are never locked, since that would turn spectators away. A search asks for an open seat instead.
      games.getFilterOptions = ({ wanted }: RoomSearch) => wanted;
      games.enableRealtimeListing();
    }
    await matchMaker.accept();
  }

  async answer({ method, target, options, address }: Call): Promise<Reservation> {
    const { identities } = this.#context;
    if (method === "reconnect") return reconnect(target, options);
    if (method === "joinById") {
      const { name } = await findGame(target);
      await this.#modeNamed(name).checkOptions(options, this.#context);
      return joinRoom(target, await identities.admit(options, address));
    }
    if (method !== "create" && method !== "join" && method !== "joinOrCreate")
      throw new Refusal("invalid", "There is no such matchmaking method.");
    // One lobby serves everybody who asks this process.
    if (target === LOBBY_ROOM) return matchMaker.joinOrCreate(LOBBY_ROOM);
    if (target === TOURNAMENT_ROOM) {
      if (!this.#context.store.exists) throw noDatabase();
      return matchMaker.joinOrCreate(TOURNAMENT_ROOM, followerOf(options));
    }
    if (target === LADDER_ROOM) return this.#ladder.enter(await identities.admit(options, address));
    const mode = this.#modeNamed(target);
    return mode.search({ method, options, entrant: await identities.admit(options, address) }, this.#context);
  }

  #modeNamed(name: string): ServerMode {
    const mode = this.#modes.get(name);
    if (mode) return mode;
    throw new Refusal(
      "invalid",
      `Rooms are named ${[LOBBY_ROOM, LADDER_ROOM, TOURNAMENT_ROOM, ...this.#modes.keys()].join(", ")}.`,
    );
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
