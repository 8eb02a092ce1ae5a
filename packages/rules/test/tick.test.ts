import assert from "node:assert/strict";
import { type Direction, seededPlacer, step } from "@zmeika/rules";
import { drawn, picture, turned } from "./drawn.ts";

interface Row {
  name: string;
  board: string;
  turns?: Record<number, Direction>;
  snakes?: Parameters<typeof drawn>[1];
  events: string[];
  /** Without a placer, crashed snakes stay off the board. */
  after: string;
}

const ROWS: Row[] = [
  {
    name: "a snake moves one cell",
    board: ">>A..",
    events: [],
    after: ".>>A.",
  },
  {
    name: "a snake on the apple scores and is one cell longer",
    board: ">>A*.",
    events: ["A apple"],
    after: ">>>A.",
  },
  {
    name: "a head that leaves the field crashes",
    board: ".>>A",
    events: ["A wall"],
    after: "....",
  },
  {
    name: "a head that enters another's body crashes, and the other is unharmed",
    board: `...v.
            ...v.
            >>Av.
            ...B.
            .....`,
    events: ["A body B"],
    after: "..... ...v. ...v. ...v. ...B.",
  },
  {
    name: "a head that enters its own body crashes",
    board: `>>v
            .A<`,
    turns: { 0: "up" },
    events: ["A self"],
    after: "... ...",
  },
  {
    name: "two heads that enter one cell both crash, whatever their lengths",
    board: ">>>>A.B<<",
    events: ["A head-on B", "B head-on A"],
    after: ".........",
  },
  {
    name: "three heads that enter one cell all crash",
    board: `>>A.B<<
            .>>C...`,
    turns: { 2: "up" },
    events: ["A head-on B", "B head-on A", "C head-on A"],
    after: "....... .......",
  },
  {
    name: "four heads on the apple all crash, nobody scores, and the apple stays",
    board: `...D<<.
            >>A*B<<
            .>>C...`,
    turns: { 2: "up", 3: "down" },
    events: ["A head-on B", "B head-on A", "C head-on A", "D head-on A"],
    after: "....... ...*... .......",
  },
  {
    name: "adjacent heads that swap cells both crash, head to head",
    board: ">>AB<<",
    events: ["A head-on B", "B head-on A"],
    after: "......",
  },
  {
    name: "a head that enters the head of a paused snake crashes both",
    board: `>>AB..
            ...^<.`,
    snakes: { B: { pausedFor: 3 } },
    events: ["A head-on B", "B head-on A"],
    after: "...... ......",
  },
  {
    name: "a head that enters the head of an away snake crashes both",
    board: ">>AB<<",
    snakes: { B: { away: true } },
    events: ["A head-on B", "B head-on A"],
    after: "......",
  },
  {
    name: "a head that enters the cell which another head has just left hits a body",
    board: `......
            >>AB..
            ...^<.`,
    events: ["A body B"],
    after: "...B.. ...^.. ...^..",
  },
  {
    name: "a head may enter the cell that its own tail is leaving",
    board: `>v
            A<`,
    turns: { 0: "up" },
    events: [],
    after: "Av ^<",
  },
  {
    name: "a head may enter the cell that another's tail is leaving",
    board: ">>A>>B.",
    events: [],
    after: ".>>A>>B",
  },
  {
    name: "the tail of a snake that enters the apple's cell stays",
    board: ">>A>>B*",
    events: ["A body B", "B apple"],
    after: "...>>>B",
  },
  {
    name: "that tail stays even when its snake crashes on the apple",
    board: ">>A>>B*C<<",
    events: ["A body B", "B head-on C", "C head-on B"],
    after: "......*...",
  },
  {
    name: "the tail of a snake that stands still is solid",
    board: ">>A>>B.",
    snakes: { B: { pausedFor: 1 } },
    events: ["A body B"],
    after: "...>>B.",
  },
  {
    name: "A enters B's body while B hits a wall: both crash",
    board: `...v
            >>Av
            ...B`,
    events: ["A body B", "B wall"],
    after: ".... .... ....",
  },
];

describe("a tick", () => {
  for (const { name, board, turns = {}, snakes, events, after } of ROWS) {
    it(name, () => {
      const before = Object.entries(turns).reduce(
        (match, [seat, to]) => turned(match, +seat, to),
        drawn(board, snakes),
      );
      const tick = step(before);
      const told = tick.events.map((event) =>
        [
          "ABCD"[event.seat],
          ...(event.type === "apple" ? ["apple"] : [event.cause, "ABCD"[event.culprit ?? -1]]),
        ]
          .join(" ")
          .trim(),
      );
      assert.deepEqual(told, events);
      assert.equal(picture(tick.match), after);
      for (const { body, score } of tick.match.snakes) assert.equal(score, Math.max(0, body.length - 3));
    });
  }

  it("brings a crashed snake back at once, at length 3, and stands it still for the pause", () => {
    const placer = { apple: () => null, snake: () => drawn("..... >>A..").snakes[0].body };
    let { match } = step(drawn(">>>>A ....."), placer);
    for (let tick = 0; tick <= 8; tick++) {
      assert.equal(picture(match), "..... >>A..");
      assert.equal(match.snakes[0].pausedFor, 8 - tick);
      match = step(match, placer).match;
    }
    assert.equal(picture(match), "..... .>>A.");
  });

  it("has no apple while no cell is free, and one as soon as a cell is", () => {
    const placer = seededPlacer(1);
    const full = step(drawn(">>>v *A<<"), placer).match;
    assert.equal(picture(full), ">>>v A<<<");
    const afterCrash = step(full, placer).match;
    assert.equal(afterCrash.snakes[0].body.length, 3);
    assert.notEqual(afterCrash.apple, null);
  });

  it("respawns on any three free cells where no calm place exists", () => {
    const { match } = step(drawn(">>>v *B<< .>>A", { B: { pausedFor: 5 } }), seededPlacer(1));
    assert.deepEqual(
      match.snakes[0].body.map(({ y }) => y),
      [2, 2, 2],
    );
  });

  it("keeps a snake off the board until three cells are free", () => {
    const placer = seededPlacer(1);
    const crowded = drawn(">>>>v *..A<", { A: { pausedFor: 1 } });
    const waiting = { ...crowded.snakes[0], seat: 1, body: [], score: 0 };
    const first = step({ ...crowded, snakes: [...crowded.snakes, waiting] }, placer).match;
    assert.deepEqual(first.snakes[1].body, []);
    const second = step(turned(first, 0, "down"), placer).match;
    assert.deepEqual(
      second.snakes.map(({ body }) => body.length),
      [3, 3],
    );
  });
});
