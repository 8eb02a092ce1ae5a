import { PAST_DAYS } from "@zmeika/protocol";
import { DAY_MS, isoTime } from "../../platform/store/tables.ts";

// A day is its date in UTC, as YYYY-MM-DD, so days compare as texts.

export function dayOf(ms: number): string {
  return isoTime(ms).slice(0, 10);
}

export function isDay(value: unknown): value is string {
  if (typeof value !== "string" || !/^\d{4}-\d\d-\d\d$/.test(value)) return false;
  const start = Date.parse(value);
  return !Number.isNaN(start) && dayOf(start) === value;
}

export function endOf(day: string): number {
  return Date.parse(day) + DAY_MS;
}

/** Lists the days that can always be practised, from yesterday backwards. */
export function recentDays(now: number): string[] {
  return Array.from({ length: PAST_DAYS }, (_, back) => dayOf(now - (back + 1) * DAY_MS));
}
