import { Refusal, type RefusalReason } from "../common/refusal.ts";

/** Why a request about a tournament is refused. A client that translates knows these by their words. */
export const OBJECTIONS = {
  gone: "There is no such tournament, or no longer.",
  guest: "Organising a tournament needs a claimed name.",
  badName: "That name is not allowed on this server.",
  notOrganiser: "Only the tournament's organiser can do that.",
  many: "You have as many unfinished tournaments as one may. Finish or delete one.",
  started: "This tournament has already started. You can watch it.",
  notRunning: "This tournament is not running.",
  finished: "This tournament is over.",
  removed: "You are out of this tournament.",
  peopleOnly: "This tournament takes only people.",
  botsOnly: "This tournament takes only bots.",
  full: "This tournament is full.",
  manyBots: "This tournament has as many of the server's bots as one may.",
  few: "A tournament needs at least two entrants.",
  settled: "That game cannot be played again: it is not over, or a later round was paired by it.",
} as const;

export type Objection = keyof typeof OBJECTIONS;

/** The rest are `invalid`. */
const REASONS: Partial<Record<Objection, RefusalReason>> = {
  gone: "gone",
  guest: "forbidden",
  notOrganiser: "forbidden",
  many: "limit",
  started: "started",
  removed: "forbidden",
  peopleOnly: "forbidden",
  botsOnly: "forbidden",
  full: "full",
  manyBots: "limit",
};

export function refusalFor(objection: Objection): Refusal {
  return new Refusal(REASONS[objection] ?? "invalid", OBJECTIONS[objection]);
}

export function objectionIn(error: unknown): Objection | undefined {
  return (Object.keys(OBJECTIONS) as Objection[]).find(
    (each) => error instanceof Refusal && error.message === OBJECTIONS[each],
  );
}
