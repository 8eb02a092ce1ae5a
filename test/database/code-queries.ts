import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import {
  CLASS_DAYS,
  MAX_CODE_BYTES,
  MAX_CONTEST_BYTES,
  MOST_BOT_VERSIONS,
  MOST_CLASSES,
  MOST_HAND_INS,
  MOST_PUPILS,
  RETURN_CODE_MINUTES,
  SAVED_BOT_DAYS,
} from "@zmeika/protocol";
import { openDatabase } from "../../apps/server/src/platform/store/open.ts";
import { type Database, DAY_MS, findRows, updateRows } from "../../apps/server/src/platform/store/tables.ts";
import { playedContest } from "../support/contests.ts";
import { botOf } from "./classes.ts";
import * as queries from "./queries.ts";
import type { Fresh } from "./site.ts";

const ROOMY = { mostMegabytes: 100, isAddressFull: false };
const TRIES = 6;

const newId = () => randomUUID().slice(-12);
const bodyOf = (value: object) => Buffer.from(JSON.stringify(value));
const times = <Each>(length: number, make: (index: number) => Each) =>
  Array.from({ length }, (_, index) => make(index));
const outcomes = async (changes: Promise<unknown>[]) =>
  (await Promise.allSettled(changes)).map((each) =>
    each.status === "fulfilled" ? "done" : (each.reason.why ?? assert.fail(each.reason)),
  );

/** Calls the queries directly, so that a test can give them any time and any limit. */
async function openSchool(fresh: Fresh) {
  const db = await openDatabase(await fresh());
  const claim = async (keyId = newId()) => {
    await queries.claimName(db, { keyId, name: keyId, mayBeNew: true, now: 0 });
    return keyId;
  };
  return {
    db,
    claim,
    async save(keyId: string, id: string, code: string, { revision = 0, now = 1, space = ROOMY } = {}) {
      const body = bodyOf({ ...botOf(code), revision, keepVersion: true });
      return (await queries.saveBot(db, { keyId, id, body }, space, now)).reply;
    },
    async open(keyId?: string) {
      const teacher = { id: newId(), keyId: keyId ?? (await claim()), now: 0 };
      await queries.createClass(db, teacher, "7 B");
      const join = async (name = newId()) => {
        const visit = { ...teacher, keyId: newId() };
        await queries.joinClass(db, visit, name);
        return { visit, id: (await queries.classView(db, visit)).own.id };
      };
      return { teacher, join };
    },
  };
}

export function codeLimits(fresh: Fresh) {
  let school: Awaited<ReturnType<typeof openSchool>>;
  let db: Database;
  beforeEach(async () => ({ db } = school = await openSchool(fresh)));
  afterEach(() => db.destroy());

  it("drop the oldest versions, by their number and by their size", async () => {
    const ann = await school.claim();
    const { visit } = await (await school.open()).join();
    let now = 0;
    const keep = async (id: string, count: number, size: number) => {
      for (let revision = 0, left = count; left > 0; left--) {
        const code = String(left).padEnd(size);
        ({ revision } = await school.save(ann, id, code, { revision, now: ++now }));
        await queries.handIn(db, visit, botOf(code), ROOMY);
      }
      const lists = [
        await queries.botVersions(db, ann, id),
        (await queries.classView(db, visit)).own.versions,
      ];
      return lists.map((versions) => [versions.length, versions[0].number]);
    };
    assert.deepEqual(await keep("a", 32, 1), [
      [MOST_BOT_VERSIONS, 32],
      [MOST_HAND_INS, 32],
    ]);
    assert.deepEqual(await keep("b", 20, MAX_CODE_BYTES), [
      [20, 20],
      [4, 52],
    ]);
    assert.deepEqual(await keep("c", 20, MAX_CODE_BYTES), [
      [20, 20],
      [4, 72],
    ]);
    const left = [await queries.botVersions(db, ann, "a"), await queries.botVersions(db, ann, "b")];
    assert.deepEqual(
      left.map(({ length }) => length),
      [0, 9],
    );
  });

  it("fill the server's space and no more, and find what a deletion has freed", async () => {
    const ann = await school.claim();
    const { teacher, join } = await school.open();
    const { visit } = await join();
    const space = { ...ROOMY, mostMegabytes: 0.25 };
    const code = "x".repeat(60_000);
    for (const mark of "abc") await queries.handIn(db, visit, botOf(mark + code), space);
    await assert.rejects(school.save(ann, "a", code, { space }), { why: "codeStorageFull" });
    assert.deepEqual(await queries.savedBotList(db, ann, 0), { bots: [] });
    await queries.deleteOwnClass(db, teacher);
    await school.save(ann, "a", code, { space });
  });

  it("bound a contest, and end an upload that another has replaced", async () => {
    const { teacher } = await school.open();
    const { report, games } = await playedContest(["Ann", "Bob"]);
    const begin = async () =>
      (await queries.beginContest(db, teacher, bodyOf({ report, pupils: [null, null] }), ROOMY)).reply.upload;
    const add = (id: string, space = ROOMY) =>
      queries.addContestGames(db, teacher, { id, body: bodyOf({ games }) }, space);
    const [replaced, id] = [await begin(), await begin()];
    await assert.rejects(add(replaced), { why: "uploadGone" });
    await assert.rejects(add(id, { ...ROOMY, isAddressFull: true }), { why: "addressCodeLimit" });
    assert.deepEqual([(await add(id)).grown > 0, (await add(id)).grown], [true, 0]);
    await updateRows(db, "contests", { id }, { uploaded: MAX_CONTEST_BYTES });
    await assert.rejects(add(id), { why: "contestTooLarge" });
    await queries.expire(db, DAY_MS + 1, Infinity);
    assert.deepEqual(await findRows(db, "contest_games", {}), []);
  });

  it("expire what has not been used, and a return code", async () => {
    const [ann, bob] = [await school.claim(), await school.claim()];
    for (const keyId of [ann, bob]) await school.save(keyId, "a", "code");
    const [opened, forgotten] = [await school.open(), await school.open()];
    const pupil = await forgotten.join();
    await queries.handIn(db, pupil.visit, botOf("code"), ROOMY);
    await queries.setReturnCode(db, forgotten.teacher, pupil.id, "hash");
    const late = { ...pupil.visit, now: RETURN_CODE_MINUTES * 60_000 };
    await assert.rejects(queries.returnToClass(db, late, "hash"), { why: "wrongReturnCode" });

    await queries.savedBotList(db, ann, 2 * DAY_MS);
    await queries.classView(db, { ...opened.teacher, now: 2 * DAY_MS });
    await queries.classView(db, { ...pupil.visit, now: 2 * DAY_MS });
    const countsOn = async (day: number) => {
      await queries.expire(db, day * DAY_MS, Infinity);
      const tables = ["classes", "hand_ins", "saved_bots", "bot_versions"] as const;
      return Promise.all(tables.map(async (table) => (await findRows(db, table, {})).length));
    };
    assert.deepEqual(await countsOn(CLASS_DAYS), [2, 1, 2, 2]);
    assert.deepEqual(await countsOn(CLASS_DAYS + 1), [1, 0, 2, 2]);
    assert.deepEqual(await countsOn(SAVED_BOT_DAYS + 1), [0, 0, 1, 1]);
  });
}

/** Runs changes at the same moment. Either may come first, and the result must fit that order. */
export function codeRaces(fresh: Fresh) {
  let school: Awaited<ReturnType<typeof openSchool>>;
  let db: Database;
  before(async () => ({ db } = school = await openSchool(fresh)));
  after(() => db.destroy());
  const doneIn = async (changes: Promise<unknown>[]) =>
    (await outcomes(changes)).filter((each) => each === "done").length;

  it("let one of several PCs save, and keep the others' code", async () => {
    const ann = await school.claim();
    const { revision } = await school.save(ann, "a", "first");
    const replies = await Promise.all(times(4, (pc) => school.save(ann, "a", `PC ${pc}`, { revision })));
    const versions = await Promise.all(times(4, (index) => queries.botVersion(db, ann, "a", index + 2)));
    assert.deepEqual(
      [replies.filter(({ newer }) => !newer).length, versions.map(({ code }) => code).sort()],
      [1, times(4, (pc) => `PC ${pc}`)],
    );
  });

  it("give out a name, a seat, a class and a return code no more often than allowed", async () => {
    const { teacher, join } = await school.open();
    const { id } = await join();
    assert.equal(await doneIn(times(4, () => join("Ann"))), 1);
    assert.equal(await doneIn(times(MOST_PUPILS + 2, () => join())), MOST_PUPILS - 2);
    assert.equal(await doneIn(times(MOST_CLASSES + 2, () => school.open(teacher.keyId))), MOST_CLASSES - 1);
    await queries.setReturnCode(db, teacher, id, "hash");
    assert.equal(
      await doneIn(times(4, () => queries.returnToClass(db, { ...teacher, keyId: newId() }, "hash"))),
      1,
    );
  });

  it("keep every hand-in and lesson of a pupil who claims a name meanwhile", async () => {
    const { join } = await school.open();
    for (let turn = 0; turn < TRIES; turn++) {
      const { visit } = await join();
      await Promise.all([
        ...times(2, (index) => queries.handIn(db, visit, botOf(`${index}`), ROOMY)),
        school.claim(visit.keyId),
        ...times(2, (index) => queries.passLessons(db, visit, [`${index}`])),
      ]);
      const { own } = await queries.classView(db, visit);
      assert.deepEqual([own.versions.length, own.lessons.length], [2, 2]);
    }
  });

  it("leave nothing of a pupil who deletes their data during an upload", async () => {
    const { report, games } = await playedContest(["Ann", "Bob"]);
    const { teacher, join } = await school.open();
    for (let turn = 0; turn < TRIES; turn++) {
      const [ann, bob] = [await join(), await join()];
      const begun = await queries.beginContest(
        db,
        teacher,
        bodyOf({ report, pupils: [ann.id, bob.id] }),
        ROOMY,
      );
      const contest = begun.reply.upload;
      const upload = queries.addContestGames(db, teacher, { id: contest, body: bodyOf({ games }) }, ROOMY);
      // Each of these queries lets the upload get a little further.
      for (let step = 0; step < 2 * turn; step++) await findRows(db, "counters", {});
      await Promise.all([upload, queries.deletePlayer(db, ann.visit.keyId)]);
      assert.deepEqual(
        (await findRows(db, "contest_notes", { contest })).map(({ pupil }) => pupil),
        [bob.id],
      );
    }
  });
}
