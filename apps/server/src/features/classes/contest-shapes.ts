import { FORMATS, MOST_ENTRANTS, STATUS_TEXTS, TIE_BREAK_RULES } from "@zmeika/competition";
import {
  type ClassContest,
  MAX_CONTEST_FAULT_LENGTH,
  MOST_CONTEST_GAMES,
  plainText,
  refusalFor,
} from "@zmeika/protocol";
import * as z from "zod";
import { checkUpload } from "../../platform/code/code-input.ts";
import { checkInput } from "../../platform/net/check-input.ts";

const MOST_SEATS = 4;
const MOST_FAULT_KINDS = 10;

/** The length is checked first, because a problem for each of half a million items would take seconds to collect. */
function listOf<Item>(item: z.ZodType<Item>, most: number): z.ZodType<Item[]> {
  return z.array(z.unknown()).max(most).pipe(z.array(item));
}

const count = z.int().min(0).max(1e9);
const figure = z.number().nullable();
const line = z.string().max(255).transform(plainText);
const fault = z.string().max(MAX_CONTEST_FAULT_LENGTH);

function reportShape(entrants: number): z.ZodType<ClassContest["report"]> {
  const entrant = count.max(entrants - 1);
  const table = listOf(entrant, MOST_SEATS);
  const plan = z.object({
    entrants: z.literal(entrants),
    format: z.enum([...FORMATS, "knockout"]),
    seats: z.int().min(2).max(MOST_SEATS),
    games: count.min(1).max(MOST_CONTEST_GAMES),
    rounds: count.max(MOST_CONTEST_GAMES),
    finalists: count.max(MOST_ENTRANTS),
    thirdPlace: z.boolean().optional(),
    edition: count,
    absent: listOf(entrant, entrants),
    hasEnded: z.boolean().optional(),
  });
  const standing = z.object({
    entrant,
    points: z.number(),
    games: count,
    wins: count,
    draws: count,
    byes: count,
    share: z.number(),
    applesPerMinute: figure,
    pathRatio: figure,
    crashes: figure,
    place: count.nullable(),
    status: z.enum(Object.keys(STATUS_TEXTS) as (keyof typeof STATUS_TEXTS)[]).nullable(),
    faults: count,
    tieBreaks: listOf(
      z.object({ rule: z.enum(TIE_BREAK_RULES), figures: z.tuple([z.number(), z.number()]).optional() }),
      TIE_BREAK_RULES.length,
    ),
  });
  const tie = z.object({
    round: count,
    entrants: table,
    points: listOf(z.number(), MOST_SEATS),
    through: table,
    games: count,
    decidedBy: z.enum(["points", "extraGames", "tieScore", "leagueRank", "lot"]).nullable(),
    isForThird: z.boolean(),
  });
  const game = z.object({
    number: count,
    stage: z.enum(["league", "final"]),
    round: count.max(MOST_CONTEST_GAMES),
    deal: count,
    entrants: table,
    scores: listOf(count.nullable(), MOST_SEATS),
    leadChanges: count,
    counts: listOf(z.tuple([count, count, count]), MOST_SEATS),
    file: z
      .string()
      .regex(/^[\w-]{1,32}$/)
      .nullable(),
  });
  const faultKinds = listOf(z.object({ fault, count, game: count, tick: count }), MOST_FAULT_KINDS);
  return z.object({
    title: line,
    plan,
    terms: z.object({
      width: count,
      height: count,
      duration: z.number(),
      speed: z.number(),
      map: line.nullable(),
      seed: z.number(),
    }),
    expectedGames: count.nullable(),
    entrants: listOf(
      z.object({ name: line, problem: fault.nullable(), faultKinds, asked: count, slow: count }),
      entrants,
    ),
    standings: listOf(standing, entrants),
    podium: listOf(entrant, entrants),
    ties: listOf(tie, 2 * MOST_ENTRANTS),
    games: listOf(game, MOST_CONTEST_GAMES),
  });
}

/** Returns the contest with only the known fields, or throws a `Refusal`. */
export function checkContest(body: Uint8Array | undefined): ClassContest {
  const pupilId = z.string().regex(/^\w{1,32}$/);
  const outer = z.object({ report: z.unknown(), pupils: listOf(pupilId.nullable(), MOST_ENTRANTS) });
  const { pupils, ...rest } = checkUpload(outer, body);
  const { report } = checkInput(z.object({ report: reportShape(pupils.length) }), rest);
  const { entrants, games } = report;
  const isWhole =
    entrants.length === pupils.length &&
    new Set(games.map(({ number }) => number)).size === games.length &&
    games.every((game) => game.scores.length === game.entrants.length);
  if (!isWhole) throw refusalFor("badField", { field: "report" });
  return { report, pupils };
}

export const gamesShape = z.object({
  games: listOf(z.object({ number: count, replay: z.string(), notes: z.string() }), MOST_CONTEST_GAMES),
});

/** The server only splits the notes by seat. The page that opens them checks each seat's. */
export const notesShape = z.object({
  format: z.literal("zmeika-notes"),
  version: count,
  replay: z.int(),
  seats: listOf(z.looseObject({ seat: count }), MOST_SEATS),
});
