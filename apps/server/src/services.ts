import { randomInt } from "node:crypto";
import { type Placer, seededPlacer } from "@zmeika/rules";
import { type Clock, systemClock } from "./rooms/clock.ts";

/** What rooms take from the world outside. Tests hand in their own time and chance. */
export interface Services {
  readonly clock: Clock;
  readonly newPlacer: () => Placer;
}

export const systemServices: Services = {
  clock: systemClock,
  // The seed lives in this closure alone, so that no state or listing can carry it to a client.
  newPlacer: () => seededPlacer(randomInt(2 ** 32)),
};
