import assert from "node:assert/strict";
import { champion, newMemory, steady, viewOf } from "@zmeika/brains";
import { type Direction, queueTurn, step } from "@zmeika/rules";
import { drawn } from "../../rules/test/drawn.ts";
import { observe } from "../src/champion/opponent-model.ts";

const open = (rows: number) => `${".".repeat(14)} `.repeat(rows);
const TIED = drawn(`${open(6)} >>>>>>>A*B<<<< ${open(6)}`, { A: { score: 20 }, B: { score: 20 } });

/** Returns the champion's memory after the rival has given these answers to tied races. */
function afterSeeing(...answers: Direction[]) {
  const memory = newMemory(1);
  for (const direction of answers) {
    observe(memory.opponents, viewOf(TIED, 0));
    observe(
      memory.opponents,
      viewOf(step(queueTurn(queueTurn(TIED, 0, { direction: "up" }), 1, { direction })).match, 0),
    );
  }
  return structuredClone(memory);
}
const yields = Array<Direction>(100).fill("down");

describe("a tied race", () => {
  const takes = (memory) => champion(viewOf(TIED, 0), { memory }) === "right";

  it("is taken against a rival that has always yielded", () => assert.ok(takes(afterSeeing(...yields))));

  it("is left to a stranger, and to a rival that has since dared three times", () => {
    assert.deepEqual(
      [afterSeeing(), afterSeeing(...yields, ...Array<Direction>(3).fill("left"))].map(takes),
      [false, false],
    );
  });
});

describe("a level that sees late", () => {
  it("goes straight on for a few ticks after an apple appears, and then turns to it", () => {
    const view = viewOf(drawn(`${open(6)} ....>>A....... ${open(3)} ......*....... ${open(2)}`), 0);
    const memory = newMemory(1);
    const answers = Array.from({ length: 10 }, (_, ticks) =>
      steady({ ...view, tick: 50 + ticks }, { memory }),
    );
    assert.match(answers.join(" "), /^(right ){2,}(down ?)+$/);
  });
});
