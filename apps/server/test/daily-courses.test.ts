import assert from "node:assert/strict";
import { DAILY_MAP } from "@zmeika/protocol";
import { parseReplay, ReplayIndex, STANDARD_OFFER } from "@zmeika/rules";
import { until } from "@zmeika/testkit";
import { Courses } from "../src/features/daily/courses.ts";
import { type Course, makeCourse } from "../src/features/daily/make-course.ts";

describe("a day's course", () => {
  it("is the same for one key, and comes with a clean run of the champion", () => {
    const course = makeCourse("k0");
    assert.deepEqual(makeCourse("k0"), course);
    const replay = new ReplayIndex(parseReplay(course.parReplay));
    const { settings, map, snakes } = replay.at(replay.lastTick);
    assert.deepEqual(
      [settings, map.text, snakes[0].score, snakes[0].crashes],
      [course.settings, course.map.text, course.par, 0],
    );
    assert.deepEqual([map.name, course.map.name], [DAILY_MAP, DAILY_MAP]);
    assert.ok(course.par > 15);
  });

  it("is the next candidate if the champion does not play it well", () => {
    const maps: string[] = [];
    const course = makeCourse("k0", ({ map }) => maps.push(map.text) === 2);
    assert.deepEqual([course.map.text === maps[0], course.map.text === maps[1]], [false, true]);
  });
});

describe("the courses of a site", () => {
  const NOON = Date.parse("2027-03-01T12:00:00Z");
  const all: Courses[] = [];
  const sample = { settings: STANDARD_OFFER.defaults, map: { name: "tiny", text: "...\n..." } } as Course;
  afterEach(() => all.splice(0).forEach((courses) => courses.stop()));

  /** Each process numbers its courses by its `release`, in their `par`. */
  function processOf(stored: Map<string, string>, { release = 1, now = NOON, secret = "one" } = {}) {
    const state = { keys: [] as string[], isAway: false };
    const courses = new Courses({
      db: {
        courseOf: async (day) => (state.isAway ? assert.fail("away") : (stored.get(day) ?? null)),
        keepCourse: async (day, course) => stored.get(day) ?? (stored.set(day, course), course),
      },
      secret: async () => secret,
      make: async (key) => (state.keys.push(key), { ...sample, par: release }),
      now: () => now,
    });
    all.push(courses);
    return Object.assign(state, { of: (date?: unknown) => courses.of(date) });
  }

  it("are made once for a crowd, and stay as they were first stored", async () => {
    const stored = new Map();
    const [old, updated] = [processOf(stored), processOf(stored, { release: 2 })];
    const got = await Promise.all([old, updated].flatMap(({ of }) => Array.from({ length: 30 }, () => of())));
    assert.deepEqual(new Set(got.map(({ date, par }) => `${date} ${par}`)), new Set(["2027-03-01 1"]));
    assert.deepEqual([old.keys.length, updated.keys], [1, old.keys]);
    const later = processOf(stored, { release: 3, now: Date.parse("2030-01-01") });
    assert.deepEqual([(await later.of("2027-03-01")).par, later.keys], [1, []]);
  });

  it("have keys that differ by day and by site", async () => {
    const [one, two] = [processOf(new Map()), processOf(new Map(), { secret: "two" })];
    for (const { of } of [one, two]) await Promise.all([of(), of("2027-02-28")]);
    assert.equal(new Set([...one.keys, ...two.keys]).size, 4);
  });

  it("are made just before midnight, and not shown until then", async () => {
    const stored = new Map();
    const { of } = processOf(stored, { now: Date.parse("2027-03-01T23:59:59Z") });
    await of();
    await until(() => stored.has("2027-03-02"));
    await assert.rejects(of("2027-03-02"), { why: "noSuchDay" });
  });

  it("do not exist for an old day that nobody played, or for what is not a date", async () => {
    const { of, keys } = processOf(new Map());
    for (const date of ["2027-01-29", "2027-02-29", "2027-2-1", "2027-00-10", "", "today", 20270301])
      await assert.rejects(of(date), { why: "noSuchDay" });
    assert.deepEqual([keys.length, (await of("2027-01-30")).date], [0, "2027-01-30"]);
  });

  it("are found again after an outage of the database", async () => {
    const site = processOf(new Map());
    site.isAway = true;
    await assert.rejects(site.of());
    site.isAway = false;
    assert.equal((await site.of()).par, 1);
  });
});
