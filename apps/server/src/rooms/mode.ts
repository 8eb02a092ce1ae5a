import type { matchMaker, Room } from "@colyseus/core";
import type { Router } from "express";
import type { Context } from "../context.ts";
import type { Entrant } from "../players/player.ts";

export type Reservation = matchMaker.ISeatReservation;

/** One of the SDK's calls that name a mode. */
export interface Search {
  readonly method: "create" | "join" | "joinOrCreate";
  readonly options: unknown;
  readonly entrant: Entrant;
}

/** What the server needs of a mode. Its functions throw a `Refusal`. */
export interface ServerMode {
  /** A `GameRoom`. */
  readonly room: new () => Room;
  /** Fields of its listing for the monitor to show. */
  readonly monitorColumns: readonly string[];
  /** Checks the options of a join by id. It may return a promise. */
  checkOptions(options: unknown, context: Context): unknown;
  /** Checks the options, and finds or creates a room. */
  search(search: Search, context: Context): Promise<Reservation>;
  routes?(): Router;
}

/** By the name of their rooms. */
export type ServerModes = Readonly<Record<string, ServerMode>>;
