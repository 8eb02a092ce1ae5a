import type { Crash, ReplayIndex } from "@zmeika/rules";

/** A moment of one seat that a viewer can jump to. */
export interface Bookmark {
  readonly tick: number;
  readonly seat: number;
}

/** Each is on the tick before the crash, whose board is the one on which the fatal move was chosen. */
export function crashesIn({ events }: ReplayIndex): Bookmark[] {
  return events.flatMap(({ type, tick, seat }) => (type === "crash" ? { tick: tick - 1, seat } : []));
}

/** The crash that this seat has on the tick after `tick`, if it has one. */
export function crashAfter({ events }: ReplayIndex, tick: number, seat: number): Crash | null {
  const event = events.find((each) => each.tick === tick + 1 && each.seat === seat);
  return event?.type === "crash" ? event : null;
}

/** Of bookmarks in order. After the last comes the first. */
export function nextOf(bookmarks: readonly Bookmark[], after: number): Bookmark | undefined {
  return bookmarks.find(({ tick }) => tick > after) ?? bookmarks[0];
}
