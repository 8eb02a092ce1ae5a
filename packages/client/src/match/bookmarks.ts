import type { Crash, ReplayIndex } from "@zmeika/rules";

/** A Bookmark is a tick and a seat that a viewer can jump to. */
export interface Bookmark {
  readonly tick: number;
  readonly seat: number;
}

/** Each bookmark is on the tick before the crash, when the fatal move was chosen. */
export function crashesIn({ events }: Pick<ReplayIndex, "events">): Bookmark[] {
  return events.flatMap(({ type, tick, seat }) => (type === "crash" ? { tick: tick - 1, seat } : []));
}

/** Returns this seat's crash on the tick after `tick`, or null. */
export function crashAfter(
  { events }: Pick<ReplayIndex, "events">,
  tick: number,
  seat: number,
): Crash | null {
  const event = events.find((each) => each.tick === tick + 1 && each.seat === seat);
  return event?.type === "crash" ? event : null;
}

/** The bookmarks must be sorted by tick. The first bookmark follows the last. */
export function nextOf(bookmarks: readonly Bookmark[], after: number): Bookmark | undefined {
  return bookmarks.find(({ tick }) => tick > after) ?? bookmarks[0];
}
