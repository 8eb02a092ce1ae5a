import { type View, viewOf } from "@zmeika/brains";
import type { TickNote } from "@zmeika/client";
import { type Match, snakeIn } from "@zmeika/rules";

/** Rebuilds the view that a seat got at this state of a saved match. Returns null if the seat got no view. */
export function seenView(match: Match, seat: number, note: TickNote | null): View | null {
  if (match.outcome || !snakeIn(match, seat)?.body.length) return null;
  const view = viewOf(
    match,
    seat,
    note ? { timeLimitMs: note.timeLimitMs, wasLate: note.wasLate ?? false } : undefined,
  );
  try {
    return note?.view ? { ...view, ...(JSON.parse(note.view) as View), walls: view.walls } : view;
  } catch {
    // The notes' predicted view is damaged, and the replay's own view is the nearest to it.
    return view;
  }
}
