import type { Room } from "@colyseus/core";
import type { Router } from "express";
import type { Context } from "../context.ts";
import type { Reservation, Search } from "./find-room.ts";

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
