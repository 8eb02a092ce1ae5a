import { createHmac } from "node:crypto";
import { PAST_DAYS, refusalFor } from "@zmeika/protocol";
import { type GameMap, parseMap, storedSettings } from "@zmeika/rules";
import { Mutex } from "async-mutex";
import { LRUCache } from "lru-cache";
import { asServer } from "../../platform/net/request-address.ts";
import type { Queries } from "../../platform/store/store.ts";
import type * as queries from "./course-queries.ts";
import { dayOf, endOf, isDay, recentDays } from "./days.ts";
import type { Course } from "./make-course.ts";

/** The next course is made this long before midnight, so that its first players do not wait. */
const AHEAD_MS = 300_000;

export interface DayCourse extends Course {
  readonly date: string;
  readonly gameMap: GameMap;
}

interface Parts {
  /** Without a database, courses are made again after each start. */
  readonly db: Pick<Queries<typeof queries>, "courseOf" | "keepCourse"> | null;
  readonly secret: () => Promise<string>;
  readonly make: (dayKey: string) => Promise<Course>;
  readonly now: () => number;
}

/** Finds each day's course. A course is made when it is first needed, once for any number of requests. */
export class Courses {
  readonly #parts: Parts;
  readonly #known = new LRUCache<string, Promise<DayCourse>>({ max: 2 * PAST_DAYS });
  readonly #making = new Mutex();
  #preparing: NodeJS.Timeout | undefined;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Without a date, it is today. It rejects with a `Refusal`, and always does so for a day that has not begun. */
  async of(date?: unknown): Promise<DayCourse> {
    const now = this.#parts.now();
    const today = dayOf(now);
    const day = date ?? today;
    if (!isDay(day) || day > today) throw refusalFor("noSuchDay");
    if (day === today) this.#prepareNext(endOf(today), now);
    if (day === today || recentDays(now).includes(day)) return this.#shared(day);
    const stored = await this.#parts.db?.courseOf(day);
    if (!stored) throw refusalFor("noSuchDay");
    return read(day, stored);
  }

  stop(): void {
    clearTimeout(this.#preparing);
    this.#making.cancel();
  }

  /** Many requests may wait for this work, so it is charged to none of them. A failure is not remembered. */
  #shared(day: string): Promise<DayCourse> {
    const known = this.#known.get(day);
    if (known) return known;
    const course = asServer(() => this.#load(day));
    this.#known.set(day, course);
    course.catch(() => this.#known.delete(day));
    return course;
  }

  async #load(day: string): Promise<DayCourse> {
    const { db, secret, make } = this.#parts;
    const stored = await db?.courseOf(day);
    if (stored) return read(day, stored);
    // Without the secret, no number of days' keys tells anything about another.
    const dayKey = createHmac("sha256", await secret())
      .update(day)
      .digest("base64url");
    // Later days go first, so that today's course does not wait for those of a whole month.
    const made = JSON.stringify(await this.#making.runExclusive(() => make(dayKey), endOf(day)));
    return read(day, (await db?.keepCourse(day, made)) ?? made);
  }

  #prepareNext(midnight: number, now: number): void {
    const prepare = (): void => {
      this.#preparing = undefined;
      void this.#shared(dayOf(midnight));
    };
    this.#preparing ??= asServer(() => setTimeout(prepare, Math.max(0, midnight - AHEAD_MS - now)).unref());
  }
}

function read(date: string, text: string): DayCourse {
  const course = JSON.parse(text) as Course;
  const gameMap = parseMap(course.map.text, course.map.name).map;
  return { ...course, settings: storedSettings(course.settings), date, gameMap };
}
