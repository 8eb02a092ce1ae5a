import assert from "node:assert/strict";
import { entryCodeOf, MAX_CODE_BYTES, MOST_PUPILS } from "@zmeika/protocol";
import { type Fresh, useStoringServer } from "./site.ts";

export const botOf = (code: string) => ({ name: "Kaa", language: "python", code }) as const;

/** Opens a class with a guest for each name. */
export async function classWith(site: ReturnType<typeof useStoringServer>, ...names: string[]) {
  const teacher = await site.named("Olga");
  const { id } = await teacher.classes.create("7 B");
  const pupils = [];
  for (const name of names) {
    const pupil = site.guest();
    pupils.push(Object.assign(pupil, { id: (await pupil.classes.join(id, name)).own.id }));
  }
  return { teacher, id, pupils: pupils as (typeof teacher & { id: string })[] };
}

export function classes(fresh: Fresh) {
  const site = useStoringServer(fresh, { forbiddenWords: ["turnip"] });

  it("show the teacher all lessons and versions, and a pupil only their own", async () => {
    const { teacher, id, pupils } = await classWith(site, "Ann", "Bob");
    const [ann, bob] = pupils;
    await ann.classes.pass(id, ["field", "apple"]);
    await ann.classes.pass(id, ["apple", "maze"]);
    for (const code of ["secret 1", "secret 2\0", "secret 2\0"]) await ann.classes.handIn(id, botOf(code));

    const view = await teacher.classes.get(entryCodeOf(id).toUpperCase());
    assert.deepEqual(
      view.pupils.map(({ name, lessons, versions }) => [name, lessons, versions.map(({ number }) => number)]),
      [
        ["Ann", ["field", "apple", "maze"], [2, 1]],
        ["Bob", [], []],
      ],
    );
    assert.deepEqual(await teacher.classes.entries(id), [
      { pupil: { id: ann.id, name: "Ann" }, number: 2, bot: botOf("secret 2\0") },
    ]);
    for (const reader of [teacher, ann])
      assert.deepEqual(await reader.classes.version(id, ann.id, 1), botOf("secret 1"));
    assert.deepEqual(
      { ...(await bob.classes.get(id)), now: view.now },
      {
        ...view,
        isTeacher: false,
        own: view.pupils[1],
        pupils: [],
      },
    );
    assert.doesNotMatch((await bob.account.exportData()) + (await teacher.account.exportData()), /secret/);

    await bob.account.claim("Bob");
    const own = (await bob.classes.create("Mine")).id;
    await assert.rejects(bob.classes.version(own, ann.id, 1), { why: "pupilGone" });
    await assert.rejects(bob.classes.makeReturnCode(own, ann.id), { why: "pupilGone" });
    await assert.rejects(bob.classes.renamePupil(own, ann.id, "Eve"), { why: "pupilGone" });
    await bob.classes.removePupil(own, ann.id);
    for (const forbidden of [
      () => bob.classes.version(id, ann.id, 1),
      () => bob.classes.entries(id),
      () => bob.classes.change(id, { deadline: null }),
      () => bob.classes.makeReturnCode(id, ann.id),
      () => bob.classes.renamePupil(id, ann.id, "Eve"),
      () => bob.classes.removePupil(id, ann.id),
      () => bob.classes.delete(id),
    ])
      await assert.rejects(forbidden, { why: "notTheTeacher" });
    await assert.rejects(site.server.client.classes.version(id, ann.id, 1), { why: "notAPupil" });
    assert.deepEqual((await teacher.classes.get(id)).pupils, view.pupils);
  });

  it("obey the deadline, the closed door, the name filter and the operator", async () => {
    const { teacher, id, pupils } = await classWith(site, "Ann", "Bob");
    const [ann, bob] = pupils;
    const late = site.guest();
    await assert.rejects(late.classes.create("Mine"), { why: "nameNeeded" });
    // The first letter is Cyrillic.
    await assert.rejects(late.classes.join(id, "Аnn"), { why: "pupilNameTaken" });
    await assert.rejects(teacher.classes.renamePupil(id, bob.id, "ann"), { why: "pupilNameTaken" });
    for (const rude of [
      () => late.classes.join(id, "Turnip"),
      () => teacher.classes.create("Turnips"),
      () => teacher.classes.change(id, { name: "Turnips" }),
      () => teacher.classes.renamePupil(id, bob.id, "Turnip"),
      () => ann.classes.handIn(id, { ...botOf(""), name: "Turnip" }),
    ])
      await assert.rejects(rude, { why: "nameNotAllowed" });

    await ann.classes.handIn(id, botOf("in time"));
    const closed = await teacher.classes.change(id, { deadline: "now", takesPupils: false });
    assert.deepEqual([closed.msLeft, closed.deadline], [0, closed.now]);
    assert.equal((await teacher.classes.change(id, { deadline: "now" })).deadline, closed.deadline);
    await ann.classes.handIn(id, botOf("in time"));
    await assert.rejects(ann.classes.handIn(id, botOf("late")), { why: "deadlinePassed" });
    await teacher.classes.change(id, { deadline: "2999-01-01T00:00:00+03:00" });
    assert.equal((await ann.classes.handIn(id, botOf("late"))).own.versions.length, 2);
    await assert.rejects(late.classes.join(id, "Eve"), { why: "classClosed" });
    await teacher.classes.renamePupil(id, ann.id, "ANN");
    assert.equal((await ann.classes.join(id, "Other")).own.name, "ANN");
    await teacher.classes.removePupil(id, bob.id);
    await assert.rejects(bob.classes.handIn(id, botOf("")), { why: "notAPupil" });

    const { teaching } = await teacher.classes.list();
    assert.deepEqual([teaching.length, (await ann.classes.list()).attending], [1, teaching]);
    for (const search of ["", "7 b", "olg", entryCodeOf(id)])
      assert.deepEqual((await site.operator.overview(search)).classes, teaching);
    assert.deepEqual((await site.operator.overview("8 a")).classes, []);
    await site.operator.ask("DELETE", `/classes/${id}`);
    await assert.rejects(ann.classes.get(id), { why: "classGone" });
  });

  it("keep a pupil's place through a claim and a sign-in, and export and delete it", async () => {
    const { teacher, id, pupils } = await classWith(site, "Ann", "Bob", "Cat", "Bob again");
    const [ann, bob, cat, again] = pupils;
    const account = await site.named("Robert");
    for (const pupil of pupils) await pupil.classes.handIn(id, botOf(`by ${pupil.id}`));
    await ann.account.claim("Anna");
    for (const { key } of [bob, again]) await account.account.takeGuest(key);
    const placeOf = async ({ classes }: typeof account) => (await classes.get(id)).own?.name;
    assert.deepEqual(await Promise.all([ann, account, bob, again].map(placeOf)), [
      "Ann",
      "Bob",
      undefined,
      "Bob again",
    ]);

    for (const pupil of [ann, cat]) {
      const [{ name, own }] = JSON.parse(await pupil.account.exportData()).classes.attending;
      assert.deepEqual([name, own.versions[0].code], ["7 B", `by ${pupil.id}`]);
      await pupil.account.deleteData();
    }
    assert.deepEqual(
      (await teacher.classes.entries(id)).map(({ pupil }) => pupil.name),
      ["Bob", "Bob again"],
    );
    await teacher.account.deleteData();
    await assert.rejects(account.classes.get(id), { why: "classGone" });
  });

  it("give a pupil their place back once", async () => {
    const { teacher, id, pupils } = await classWith(site, "Ann", "Bob");
    const [ann, bob] = pupils;
    await ann.classes.pass(id, ["field"]);
    const { own } = await ann.classes.handIn(id, botOf("mine"));
    await teacher.classes.change(id, { takesPupils: false });
    const replaced = await teacher.classes.makeReturnCode(id, ann.id);
    const { code } = await teacher.classes.makeReturnCode(id, ann.id);
    await assert.rejects(bob.classes.comeBack(id, replaced.code), { why: "wrongReturnCode" });

    // Ann sits down at Bob's PC.
    assert.deepEqual((await bob.classes.comeBack(id, entryCodeOf(code).toUpperCase())).own, own);
    await assert.rejects(ann.classes.version(id, ann.id, 1), { why: "notAPupil" });
    await assert.rejects(ann.classes.comeBack(id, code), { why: "wrongReturnCode" });
    const forBob = await teacher.classes.makeReturnCode(id, bob.id);
    assert.equal((await site.guest().classes.comeBack(id, forBob.code)).own.name, "Bob");
  });

  it("stop a pupil who guesses, and nobody else at that address", async () => {
    const { teacher, id, pupils } = await classWith(site, "Ann", "Bob");
    const [ann, bob] = pupils;
    const { code } = await teacher.classes.makeReturnCode(id, ann.id);
    // These are more than the changes that an address may make.
    const answers = [];
    while (answers.length < 310)
      answers.push(await bob.classes.comeBack(id, "guess").catch(({ why }) => why));
    assert.equal(answers.indexOf("tooManyReturnCodes"), 10);
    await assert.rejects(bob.classes.comeBack(id, code), { why: "tooManyReturnCodes" });
    const atNewPc = site.guest();
    await atNewPc.classes.comeBack(id, code);
    assert.equal((await atNewPc.classes.handIn(id, botOf("mine"))).own.name, "Ann");
  });

  it("take sixty pupils who join and hand in at one instant, and no more", async () => {
    const { teacher, id } = await classWith(site);
    const outcomes = await Promise.all(
      Array.from({ length: MOST_PUPILS + 1 }, async (_, number) => {
        const { classes } = site.guest();
        await classes.join(id, `Pupil ${number}`);
        await classes.handIn(id, botOf("#".repeat(MAX_CODE_BYTES)));
      }).map((pupil) => pupil.catch(({ why }) => why)),
    );
    assert.deepEqual(outcomes.filter(Boolean), ["classFull"]);
    assert.equal((await teacher.classes.entries(id)).length, MOST_PUPILS);
  });
}
