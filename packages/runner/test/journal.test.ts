import assert from "node:assert/strict";
import { viewOf } from "@zmeika/brains";
import { readMarks } from "@zmeika/client";
import { createMatch, lastTick, STANDARD_OFFER } from "@zmeika/rules";
import { Journal } from "../src/records/journal.ts";

describe("a journal", () => {
  const view = viewOf(createMatch(STANDARD_OFFER.defaults), 0);
  const ticks = lastTick(STANDARD_OFFER.defaults);
  const notesOf = (printed: string) => {
    const journal = new Journal({ timeLimitMs: view.timeLimitMs });
    for (let tick = 0; tick < ticks; tick++) {
      journal.print(printed);
      journal.record({ ...view, tick }, { direction: "up" });
    }
    return journal.notesFor(0);
  };

  it("keeps a whole default game's marks, even if each cell has a line of its own", () => {
    const lines = Array.from(
      { length: 21 * 21 },
      (_, at) => `mark ${at % 21} ${Math.floor(at / 21)} ${at}\n`,
    );
    const printed = `${"a".repeat(400)}\n${lines.join("")}mark 0 0 -2\nmark [(1, 2), (1, 3)] blue\n`;
    const { keptFrom, details } = notesOf(printed);
    assert.equal(keptFrom, 0);
    assert.deepEqual(readMarks(details[0]?.printed ?? "", view), readMarks(printed, view));
  });

  it("drops the oldest details of a bot that prints too much", () => {
    const { keptFrom, details } = notesOf("a".repeat(2000));
    assert.ok(keptFrom > 0);
    assert.deepEqual([details[0]?.tick, details.at(-1)?.tick], [keptFrom, ticks - 1]);
  });
});
