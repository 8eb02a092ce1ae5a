import type { TournamentReport } from "@zmeika/competition";
import type { BotCode } from "./bot-code.ts";
import type { NamedBot } from "./saved-bots.ts";

export const MAX_CLASS_NAME_LENGTH = 48;
/** A teacher has at most this many classes, and a pupil is in at most this many. */
export const MOST_CLASSES = 20;
export const MOST_PUPILS = 60;
/** A pupil keeps this many handed-in versions, in at most `MAX_HANDED_IN_BYTES`. The oldest go first. */
export const MOST_HAND_INS = 20;
export const MAX_HANDED_IN_BYTES = 256 * 1024;
export const MOST_LESSONS = 40;
/** A class is deleted this long after its teacher last changed or opened it. */
export const CLASS_DAYS = 180;
export const RETURN_CODE_MINUTES = 15;
/** A full class at one address fits the limits if each pupil asks for it no more often than this. */
export const CLASS_POLL_MS = 5000;

export const MOST_CONTEST_GAMES = 4000;
/** A contest's report and games take at most this much as JSON. The client shortens the notes to fit. */
export const MAX_CONTEST_BYTES = 32 * 1024 * 1024;
/** One request takes a report, or a batch of games, of at most this size. */
export const MAX_CONTEST_REQUEST_BYTES = 1024 * 1024;
/** The client cuts an entrant's problem and faults in a report to this length. */
export const MAX_CONTEST_FAULT_LENGTH = 500;

export function isLessonId(id: string): boolean {
  return /^[\w-]{1,32}$/.test(id);
}

/** The body of `PATCH /api/classes/ID`. A field that is left out stays as it is. */
export interface ClassChange {
  readonly name?: string | undefined;
  /**
   * This is a time as `toISOString` writes it, and it may be past. "now" ends the handing in by the server's clock.
   * With null, pupils can always hand in.
   */
  readonly deadline?: string | null | undefined;
  readonly takesPupils?: boolean | undefined;
}

export interface ListedClass {
  /** The id is also the code to join with. `entryCodeOf` shows it, and `idInEntryCode` reads it. */
  readonly id: string;
  readonly name: string;
  readonly teacher: string;
  readonly createdAt: string;
  readonly pupilCount: number;
}

/** The reply to `GET /api/classes`. The newest come first. */
export interface OwnClasses {
  readonly teaching: readonly ListedClass[];
  readonly attending: readonly ListedClass[];
}

export interface HandIn {
  /** A pupil's versions are numbered from 1, and keep their numbers when older ones go. */
  readonly number: number;
  readonly at: string;
  /** This is the name of the bot. */
  readonly name: string;
  readonly language: BotCode["language"];
  readonly bytes: number;
}

export interface Pupil {
  /** The id stays the same when the pupil gets another name or another browser. */
  readonly id: string;
  readonly name: string;
  readonly joinedAt: string;
  /** These are the ids of the lessons that the pupil has passed. */
  readonly lessons: readonly string[];
  /** The newest comes first. It is the pupil's entry in a contest. */
  readonly versions: readonly HandIn[];
}

/** The reply to `GET /api/classes/ID`, and to most changes. Anybody who has the code may ask for it. */
export interface ClassView extends ListedClass {
  readonly takesPupils: boolean;
  /** This is the time of the request by the server's clock. */
  readonly now: string;
  readonly deadline: string | null;
  /** This is the time until the deadline by the server's clock, since a PC's may be wrong. It is 0 after it. */
  readonly msLeft: number | null;
  readonly expiresAt: string;
  /** This is when the contest was published. It changes with each new one, and is null before the first. */
  readonly contestAt: string | null;
  readonly isTeacher: boolean;
  /** This is null unless the asker is a pupil. It becomes null when they are removed, or their place is given back. */
  readonly own: Pupil | null;
  /** The pupils are in the order of joining. The list is empty unless the asker is the teacher. */
  readonly pupils: readonly Pupil[];
}

/** A ClassEntry is the newest version that a pupil has handed in. */
export interface ClassEntry {
  readonly pupil: Pick<Pupil, "id" | "name">;
  readonly number: number;
  readonly bot: NamedBot;
}

export interface ReturnCode {
  /** `entryCodeOf` shows this. */
  readonly code: string;
  readonly expiresAt: string;
}

/** The body of `POST /api/classes/ID/contests`, and the reply to `GET /api/classes/ID/contest`. */
export interface ClassContest {
  readonly report: TournamentReport;
  /** Each entrant of the report has a pupil's id here, or null if it is a level or the teacher's bot. */
  readonly pupils: readonly (string | null)[];
}

/** These are the texts of a game's two files. */
export interface ContestGame {
  /** This is the game's `number` in the report. */
  readonly number: number;
  readonly replay: string;
  readonly notes: string;
}
