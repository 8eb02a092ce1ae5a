import { type Match, type MatchEvent, snakeIn } from "@zmeika/rules";

/** Derives the events of one tick from the counters in two consecutive states, so the server need not send events. */
export function eventsBetween(before: Match, after: Match): MatchEvent[] {
  if (after.tick !== before.tick + 1) return [];
  return after.snakes.flatMap(({ seat, apples, crashes, lastCrash }): MatchEvent[] => {
    const earlier = snakeIn(before, seat);
    if (!earlier) return [];
    if (lastCrash && crashes > earlier.crashes) return [{ type: "crash", seat, ...lastCrash }];
    if (before.apple && apples > earlier.apples)
      return [{ type: "apple", seat, tick: after.tick, cell: before.apple }];
    return [];
  });
}
