import assert from "node:assert/strict";
import { comeBack, goAway, lastTick, leave, type Match, step } from "@zmeika/rules";
import { drawn, picture, turned } from "./drawn.ts";

const THREE = ">>>>A... >>>>B... >>C.....";
const onLastTick = (match: Match) => step({ ...match, tick: lastTick(match.settings) - 1 }).match;

function after(match: Match, ticks: number) {
  for (let tick = 0; tick < ticks; tick++) match = step(match).match;
  return match;
}

describe("the end of a match", () => {
  it("goes to the highest score when time runs out", () => {
    assert.deepEqual(onLastTick(drawn(">>A.. >>B*.")).outcome, { reason: "time", winners: [1] });
  });

  it("is a draw between equal highest scores", () => {
    assert.deepEqual(onLastTick(drawn(THREE)).outcome, { reason: "time", winners: [0, 1] });
  });

  it("takes a leaver off the board, and does not let a leader who left win", () => {
    const match = leave(drawn(THREE), 0);
    assert.equal(picture(match), "........ >>>>B... >>C.....");
    assert.equal(match.outcome, null);
    assert.deepEqual(onLastTick(match).outcome, { reason: "time", winners: [1] });
  });

  it("goes to the one who stayed, whatever the scores", () => {
    assert.deepEqual(leave(leave(drawn(THREE), 0), 1).outcome, { reason: "last-standing", winners: [2] });
  });

  it("comes to solo practice only by time or by leaving", () => {
    assert.equal(step(drawn(">>A..")).match.outcome, null);
    assert.deepEqual(leave(drawn(">>A.."), 0).outcome, { reason: "abandoned", winners: [] });
  });

  it("is final", () => {
    const over = onLastTick(drawn(THREE));
    assert.equal(step(over).match, over);
    assert.equal(leave(over, 0), over);
  });
});

describe("a lost connection", () => {
  it("stands the snake still with its score, and takes no turns", () => {
    const away = turned(goAway(turned(drawn("...... >>>A.."), 0, "up"), 0), 0, "up");
    assert.equal(picture(after(away, 30)), "...... >>>A..");
    assert.equal(picture(after(comeBack(away, 0), 9)), "...... .>>>A.");
  });

  it("moves the snake again 1 s after the return", () => {
    const back = comeBack(goAway(drawn(">>A.."), 0), 0);
    assert.deepEqual(
      [8, 9].map((ticks) => picture(after(back, ticks))),
      [">>A..", ".>>A."],
    );
  });

  it("counts as leaving after more than 20 s in all", () => {
    const start = drawn(">>>A.. >>B...", { B: { pausedFor: 250 } });
    const again = goAway(after(comeBack(after(goAway(start, 0), 100), 0), 5), 0);
    assert.equal(after(again, 60).outcome, null);
    assert.deepEqual(after(again, 61).outcome, { reason: "last-standing", winners: [1] });
  });

  it("counts as leaving when time runs out", () => {
    assert.deepEqual(onLastTick(goAway(drawn(THREE), 0)).outcome, { reason: "time", winners: [1] });
  });
});
