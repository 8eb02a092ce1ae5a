import type { Room } from "@colyseus/sdk";
import type { Caller } from "./caller.ts";
import type { Site } from "./site.ts";

/** Makes one request, with those that must come before or after it. `count` is the number of earlier steps. */
export type Step = (count: number) => Promise<unknown>;

/** Prepares the data for a load, and returns its step. The rooms in `kept` are left after the load. */
export type Load = (caller: Caller, site: Site, kept: Room[]) => Promise<Step>;
