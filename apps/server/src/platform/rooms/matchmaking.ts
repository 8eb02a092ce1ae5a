import { matchMaker, type Room } from "@colyseus/core";
import { type GameInfo, type ListedRoom, refusalFor } from "@zmeika/protocol";
import express, { Router } from "express";
import * as z from "zod";
import type { Cluster } from "../cluster/cluster.ts";
import type { Listings } from "../directory/listings.ts";
import { checkMessage } from "../net/check-input.ts";
import type { Guards } from "../net/http-server.ts";
import { MAX_BODY_BYTES } from "../operations/limits.ts";
import { bearerOf } from "../players/bearer.ts";
import type { Identities } from "../players/identities.ts";
import { findGame, type Reservation, roomAt, type Search } from "./find-room.ts";
import type { RoomFinder } from "./room-finder.ts";

/** Describes a kind of room that clients can ask for by name. Its functions may throw a `Refusal`. */
export interface RoomType {
  readonly room: new () => Room;
  /** Checks the options, and finds or creates a room. */
  enter(search: Search): Promise<Reservation>;
  /** This is set if the room is a `GameRoom`. */
  readonly game?: {
    /** The monitor shows these fields of the room's listing. */
    readonly monitorColumns: readonly string[];
    /** Checks the options of a join by id. It may return a promise. */
    checkOptions(options: unknown): unknown;
  };
}

interface Parts {
  readonly cluster: Cluster;
  readonly listings: Listings;
  readonly finder: RoomFinder;
  readonly identities: Identities;
}

const ticketShape = z.object({ reconnectionToken: z.string().min(1) });

/** Answers the SDK's matchmaking calls, by leading each to its type of room or to one room. */
export class Matchmaking {
  readonly #types: ReadonlyMap<string, RoomType>;
  readonly #parts: Parts;

  constructor(types: Iterable<[string, RoomType]>, parts: Parts) {
    this.#types = new Map(types);
    this.#parts = parts;
  }

  get monitorColumns(): string[] {
    return [...new Set([...this.#types.values()].flatMap(({ game }) => game?.monitorColumns ?? []))];
  }

  async start(): Promise<void> {
    const { cluster, listings, finder } = this.#parts;
    await matchMaker.setup(cluster.presence, listings, cluster.publicAddress);
    for (const [name, { room }] of this.#types) matchMaker.defineRoomType(name, room);
    await matchMaker.accept();
    await finder.start();
  }

  /**
   * Colyseus's own router is not used, because it bypasses all middleware, reflects any origin, and ends the process
   * on a malformed `Host` or `X-Forwarded-Proto` header.
   */
  routes({ addresses, connections }: Guards): Router {
    return Router().post(
      "/:method/:target",
      express.json({ limit: MAX_BODY_BYTES }),
      async (request, response) => {
        const { method, target } = request.params;
        const address = addresses.of(request);
        // The limit is checked here too, since a browser cannot read why a WebSocket was refused.
        connections.checkRoomFor(address);
        const reservation = await this.#answer(method, target, request.body ?? {}, address);
        connections.countReservation(address, reservation.sessionId);
        response.json(this.#parts.cluster.route(reservation));
      },
    );
  }

  /** `target` is a room's id for `reconnect` and `joinById`, and otherwise the name of a type of room. */
  async #answer(method: string, target: string, options: unknown, address: string): Promise<Reservation> {
    if (method === "reconnect") {
      const { reconnectionToken } = checkMessage(ticketShape, options, "tokenMissing");
      return this.#parts.finder.reconnect(await findGame(target), reconnectionToken);
    }
    if (method === "joinById") {
      const room = await findGame(target);
      await this.#typeNamed(room.name).game?.checkOptions(options);
      return this.#parts.finder.join(room, await this.#parts.identities.admit(options, address));
    }
    if (method !== "create" && method !== "join" && method !== "joinOrCreate")
      throw refusalFor("unknownMethod");
    return this.#typeNamed(target).enter({ method, options, address });
  }

  #typeNamed(name: string): RoomType {
    const type = this.#types.get(name);
    if (type) return type;
    throw refusalFor("unknownRoomName", { names: [...this.#types.keys()].join(", ") });
  }
}

/** Tells a client about a game before it enters. For a private game, knowing the id is enough. */
export function gameRoutes(): Router {
  return Router().get("/games/:id", async (request, response) => {
    const player = bearerOf(request);
    const { roomId, name, metadata } = (await findGame(request.params.id)) as unknown as ListedRoom;
    const seatWaits = player !== undefined && (await roomAt(roomId).keepsSeatFor(player));
    response.json({ roomId, name, metadata, seatWaits } satisfies GameInfo);
  });
}
