// A look-up is a small read that somebody waits for while they join. Look-ups have a thread and a connection of their
// own, so they never wait behind a write or an export.
import { setImmediate, setTimeout } from "node:timers/promises";
import { Mutex } from "async-mutex";
import { type RawBuilder, sql } from "kysely";
import { type Database, isOnPostgres } from "./tables.ts";

const LARGEST_BATCH = 200;
/** Batches run one after another, so they need only one connection, and a crowd makes them larger. */
const connection = new Mutex();
/** A batch costs far more than one more question in it, so in a crowd the batches start this far apart. */
const GAP_MS = 25;

/** Makes a look-up from a function that answers many questions at once, in their order. */
export function batched<Question, Answer>(
  answerAll: (db: Database, questions: readonly Question[]) => Promise<Answer[]>,
): (db: Database, question: Question) => Promise<Answer> {
  let filling: { db: Database; questions: Question[]; answers: Promise<Answer[]> } | undefined;
  let nextAt = 0;
  return async (db, question) => {
    if (filling?.db !== db || filling.questions.length === LARGEST_BATCH) {
      const questions: Question[] = [];
      const earlyMs = nextAt - performance.now();
      const answers = (earlyMs > 0 ? setTimeout(earlyMs) : setImmediate()).then(() =>
        connection.runExclusive(() => {
          nextAt = questions.length > 1 ? performance.now() + GAP_MS : 0;
          if (filling?.questions === questions) filling = undefined;
          return answerAll(db, questions);
        }),
      );
      filling = { db, questions, answers };
    }
    const index = filling.questions.push(question) - 1;
    return (await filling.answers)[index] as Answer;
  };
}

/** Works like `in`, with the list as one parameter. The statement is then the same for a list of any length. */
export function isAmong(db: Database, column: string, values: readonly string[]): RawBuilder<boolean> {
  return isOnPostgres(db)
    ? sql`${sql.ref(column)} = any(${values})`
    : sql`${sql.ref(column)} in (select value from json_each(${JSON.stringify(values)}))`;
}
