import type { Navigation } from "../../app/navigation.ts";
import { ownName } from "../../app/joining.ts";
import { dayText } from "../../text/format.ts";

export const TODAY_LINK = "#/daily";

export function dayLink(date: string): string {
  return `${TODAY_LINK}/${date}`;
}

/** A challenge has the same date in every time zone. The day stays on one line with its month. */
export function dateText(date: string, more: Intl.DateTimeFormatOptions = { month: "long" }): string {
  return dayText(date, { ...more, timeZone: "UTC" }).replace(" ", "\u00a0");
}

/** Starts a run of today's course, or practises the course of a past date. */
export function playDaily(navigation: Navigation, pastDate?: string): void {
  navigation.enter((server) => server.create("match", { ...ownName(), daily: pastDate ?? true }));
}
