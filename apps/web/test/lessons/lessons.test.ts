import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { setupOf } from "../../src/features/lessons/check.ts";
import { commented, STARTER, type Template } from "../../src/features/lessons/first-code.ts";
import { LESSON_IDS, LESSONS } from "../../src/features/lessons/lessons.ts";
import { en } from "../../src/text/lessons/en.ts";
import { ru } from "../../src/text/lessons/ru.ts";
import { type Answer, askPython, checked } from "./play.ts";

const CIRCLE = `export default ({ tick }) => ["right", "down", "left", "up"][tick % 4];`;
const WIDE_CIRCLE = `export default ({ tick }) => ["right", "down", "left", "up"][(tick >> 3) % 4];`;
const THROWS = `export default () => { throw new Error("oops"); };`;

const solution = (index: number, ending = "mjs") =>
  readFileSync(
    new URL(`../../../../examples/lessons/${index + 1}-${LESSON_IDS[index]}.${ending}`, import.meta.url),
    "utf8",
  );

/** Python is slow, so it gets a sample of the views on which JavaScript was asked. */
function assertSameInPython(code: string, answers: readonly Answer[]): void {
  const sample = answers.filter((_, index) => index % Math.ceil(answers.length / 120) === 0);
  const { directions } = askPython(
    code,
    sample.map(({ view }) => view),
  );
  assert.deepEqual(
    directions,
    sample.map(({ direction }) => direction),
  );
}

async function checkedInBoth(lesson: keyof typeof LESSONS, template: Template) {
  const inRussian = (code: string) => commented(code, (name) => ru.comments[name]);
  const result = await checked(LESSONS[lesson], inRussian(template.javascript));
  assertSameInPython(inRussian(template.python), result.answers);
  return result;
}

describe("the lessons", () => {
  for (const [index, id] of LESSON_IDS.entries()) {
    const lesson = LESSONS[id];
    const { goal, seeds, needed, firstCode } = lesson;

    it(`${id}: the solution passes every game of a harder goal, and plays alike in Python`, async () => {
      const harder = {
        ...goal,
        apples: goal.apples && goal.apples + 1,
        cells: goal.cells && goal.cells + 10,
      };
      const { passed, misses, answers } = await checked({ ...lesson, goal: harder }, solution(index));
      assert.deepEqual([passed, misses], [seeds.length, []]);
      assertSameInPython(solution(index, "py"), answers);
    });

    it(`${id}: the solution before it, the offered code and cheap tricks fail`, async () => {
      for (const code of [CIRCLE, THROWS, index > 0 ? solution(index - 1) : WIDE_CIRCLE])
        assert.ok((await checked(lesson, code)).passed < needed, code);
      if (firstCode) assert.ok((await checkedInBoth(id, firstCode)).passed < needed);
    });
  }

  it("say on which seed a game was missed and why, and stop when too many are", async () => {
    const missesOf = async (code: string) => (await checked(LESSONS.field, code)).misses;
    assert.deepEqual(await missesOf(`export default () => "up";`), [{ seed: 1, why: "wall", tick: 3 }]);
    assert.deepEqual(await missesOf(CIRCLE), [{ seed: 1, why: "cells", got: 4, wanted: 50 }]);
    assert.deepEqual(await missesOf(THROWS), [
      { seed: 1, why: "fault", tick: 0, fault: "it threw Error: oops" },
    ]);
    const { played, misses } = await checked({ ...LESSONS.normal, settings: { duration: 10 } }, CIRCLE);
    assert.deepEqual([played, misses[0].why], [3, "lost"]);
  });

  it("play a game once more if the bot was late, because the PC may have been busy", async () => {
    const lateFor = (games: number) =>
      `let games = 0; export default (view) => view.tick === 0 && ++games <= ${games} ? "late" : move(view);\n` +
      solution(0).replace("export default ", "");
    assert.equal((await checked(LESSONS.field, lateFor(1))).passed, 3);
    assert.deepEqual((await checked(LESSONS.field, lateFor(2))).misses, [
      { seed: 1, why: "fault", tick: 0, fault: "it answered too late" },
    ]);
  });

  it("have no hunters on a map, and seat the pupil first", () => {
    const own = { name: "Mine", level: "easy" } as const;
    const { settings } = setupOf(LESSONS.maze, own, "", 1);
    assert.deepEqual([settings.width, settings.hunters, settings.players], [17, 0, 1]);
    assert.deepEqual(
      setupOf(LESSONS.race, own, "Hasty", 1).brains.map(({ name }) => name),
      ["Mine", "Hasty"],
    );
  });
});

describe("the workshop's starters", () => {
  it("have under 15 lines, with all their comments in either language", () => {
    for (const { comments } of [en, ru])
      for (const template of Object.values(STARTER)) {
        const code = commented(template, (name) => comments[name]);
        assert.ok(code.trimEnd().split("\n").length < 15);
        assert.doesNotMatch(code, /undefined|\{\{/);
      }
  });

  it("pass the first two lessons, and leave the third to the pupil", async () => {
    const passes = [];
    for (const id of LESSON_IDS.slice(0, 3))
      passes.push((await checkedInBoth(id, STARTER)).passed >= LESSONS[id].needed);
    assert.deepEqual(passes, [true, true, false]);
  });
});
