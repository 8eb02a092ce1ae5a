import type { BotLanguage } from "@zmeika/protocol";

export interface ClassRow {
  id: string;
  teacher: string;
  name: string;
  created_at: number;
  /** The teacher last changed or opened the class at about this time. */
  used_at: number;
  deadline: number | null;
  takes_pupils: number;
}

export interface PupilRow {
  id: string;
  class: string;
  /** This rises in the order of joining. */
  number: number;
  /** This is a subject. It is null if the holder has taken another place, until the teacher gives this one back. */
  player: string | null;
  name: string;
  joined_at: number;
  /** The ids are a JSON list. */
  lessons: string;
  return_hash: string | null;
  return_until: number;
}

export interface HandInRow {
  pupil: string;
  number: number;
  created_at: number;
  name: string;
  language: BotLanguage;
  bytes: number;
  code: Buffer;
}

/** A class has at most one published contest, and one that is being uploaded. */
export interface ContestRow {
  id: string;
  class: string;
  created_at: number;
  published_at: number | null;
  /** This many bytes were uploaded. */
  uploaded: number;
  /** All the contest's rows take this many bytes. */
  bytes: number;
  /** This is a `ClassContest` as JSON, without the pupils' names, problems and faults. */
  report: string;
}

// What names a pupil or quotes their code is in rows that are deleted with the pupil.
declare module "../../platform/store/tables.ts" {
  interface Tables {
    classes: ClassRow;
    pupils: PupilRow;
    hand_ins: HandInRow;
    contests: ContestRow;
    /** `faults` holds the entrant's `problem` and `faultKinds` as JSON. */
    contest_entrants: { contest: string; entrant: number; pupil: string; faults: string };
    /** `pupils` lists a pupil's id or null for each seat, and `notes` is the notes file without its seats. */
    contest_games: { contest: string; number: number; pupils: string; notes: string; replay: Buffer };
    /** Replays and notes are gzipped. */
    contest_notes: { contest: string; game: number; seat: number; pupil: string | null; notes: Buffer };
  }
}
