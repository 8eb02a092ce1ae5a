import type { Daily, GameServer } from "@zmeika/client";
import { type GameMap, parseMap } from "@zmeika/rules";
import { useLayoutEffect } from "preact/hooks";
import { useOwnPlayer } from "../../app/own-player.ts";
import { type Loaded, useLoaded } from "../../app/use-loaded.ts";

export interface Day extends Daily {
  /** The day ends at this `Date.now()`, even if the device's clock is wrong. */
  readonly endsAt: number;
  /** This is the map with only the hunters that play on it. */
  readonly course: GameMap;
}

/** The pages that are open at midnight ask for the new course within this time, and not all at once. */
const SPREAD_MS = 5000;

/** Loads a day's challenge. Without a date it is today's, and the next one replaces it at midnight. */
export function useDay(server: GameServer, date?: string): Loaded<Day> {
  const loaded = useLoaded(async () => {
    const day = await server.daily.day(date);
    const { map } = parseMap(day.map.text, day.map.name);
    const course = { ...map, hunterStarts: map.hunterStarts.slice(0, day.settings.hunters) };
    return { ...day, course, endsAt: Date.now() + 1000 * day.secondsLeft };
  }, [date, useOwnPlayer().key]);
  // The features arrive again when the server is back.
  useLayoutEffect(() => {
    if (loaded.error) loaded.reload();
  }, [useOwnPlayer().features.value]);
  const day = loaded.value;
  useLayoutEffect(() => {
    if (!day || (date && day.secondsLeft === 0)) return undefined;
    // A single long timer would be late after the device has slept.
    const timer = setInterval(() => Date.now() > day.endsAt && loaded.reload(), SPREAD_MS);
    return () => clearInterval(timer);
  }, [day]);
  return loaded;
}
