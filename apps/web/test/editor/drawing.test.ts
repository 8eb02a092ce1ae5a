import assert from "node:assert/strict";
import { matchFit, maze, readMap, seededRandom } from "@zmeika/rules";
import fc from "fast-check";
import { checksOf, deadEndsOf } from "../../src/features/editor/checks.ts";
import {
  blank,
  type Brush,
  cellsOf,
  mapOf,
  mirrored,
  painted,
  resized,
  textOf,
  withFewerHunters,
} from "../../src/features/editor/drawing.ts";

const side = fc.integer({ min: 10, max: 17 });
const cell = fc.record({ x: fc.nat(9), y: fc.nat(9) });
const strokes = fc.array(fc.tuple(cell, cell), { maxLength: 6 });
const walled = (width, height, lines, mirror) =>
  lines.reduce(
    (drawing, [from, to]) => painted(drawing, cellsOf("line", from, to), "wall", mirror),
    blank({ width, height }),
  );
const unfairSeats = (drawing) =>
  matchFit(mapOf(drawing))
    .obstacles.filter(({ code }) => code === "unfair")
    .map(({ values }) => values.seat);

describe("a drawing", () => {
  it("stays fair under a mirror, at any size", () => {
    fc.assert(
      fc.property(side, side, strokes, (width, height, lines) => {
        assert.deepEqual(unfairSeats(walled(width, height, lines, "four")), []);
        assert.ok(!unfairSeats(walled(width, height, lines, "two")).includes(2));
        assert.deepEqual(unfairSeats(mirrored(walled(width, height, lines, "off"), "four")), []);
      }),
      { numRuns: 400 },
    );
  });

  it("has lines, rectangles and one spawn", () => {
    const draw = (shape, brush, on = blank({ width: 4, height: 3 })) =>
      painted(on, cellsOf(shape, { x: 3, y: 2 }, { x: 0, y: 0 }), brush, "off");
    assert.equal(textOf(draw("line", "wall")), "X...\n.XX.\n...X");
    assert.equal(textOf(draw("frame", "safe")), "++++\n+..+\n++++");
    assert.equal(
      textOf(painted(draw("line", "spawn", draw("block", "wall")), [{ x: 1, y: 1 }], "spawn", "four")),
      ".XXX\nXSXX\nXXXX",
    );
  });

  it("keeps what is drawn in every quarter when it is mirrored", () => {
    const drawing = { width: 5, height: 3, cells: [".....", "...+.", ".H.SX"].join("") };
    assert.equal(textOf(mirrored(drawing, "four")), "XH.HX\n.+.+.\nXH.SX");
    fc.assert(
      fc.property(side, side, strokes, (width, height, lines) => {
        const lopsided = walled(width, height, lines, "off");
        for (const mirror of ["two", "four"] as const)
          assert.deepEqual(mirrored(lopsided, mirror), walled(width, height, lines, mirror));
      }),
    );
  });

  it("loses its spawn only to the eraser on the spawn itself", () => {
    const drawing = { width: 3, height: 1, cells: "..S" };
    const after = (brush: Brush, ...xs: number[]): string =>
      painted(
        drawing,
        xs.map((x) => ({ x, y: 0 })),
        brush,
        "four",
      ).cells;
    assert.deepEqual(
      [after("wall", 0), after("floor", 0), after("safe", 0, 1, 2), after("floor", 2)],
      ["X.S", "..S", "++S", "..."],
    );
  });

  it("is warned of hunters' starts past four, and keeps a symmetric four", () => {
    const eight = painted(
      blank({ width: 21, height: 21 }),
      [
        { x: 5, y: 4 },
        { x: 8, y: 4 },
      ],
      "hunter",
      "four",
    );
    const { players, problems } = checksOf(mapOf(eight), null);
    assert.deepEqual(
      [players, problems],
      [4, [{ code: "spareHunters", cell: { x: 5, y: 16 }, values: { found: 8, most: 4 } }]],
    );
    assert.deepEqual(
      withFewerHunters(eight, 4, "four"),
      painted(blank(eight), [{ x: 5, y: 4 }], "hunter", "four"),
    );
    assert.deepEqual(
      withFewerHunters(eight, 2, "four"),
      painted(blank(eight), [{ x: 5, y: 4 }], "hunter", "two"),
    );
  });

  it("is resized about its centre", () => {
    const small = painted(blank({ width: 3, height: 3 }), [{ x: 0, y: 0 }], "wall", "four");
    assert.equal(textOf(resized(small, { width: 5, height: 3 })), ".X.X.\n.....\n.X.X.");
    assert.deepEqual(resized(resized(small, { width: 8, height: 10 }), small), small);
  });
});

describe("a generated maze", () => {
  it("seats four, has no dead end and no closed cell, and is read back as it is", () => {
    const sides = [10, 11, 12, 13, 14, 15, 16, 21, 23, 40];
    for (const [width, height] of [
      ...sides.flatMap((width) => sides.map((height) => [width, height])),
      [100, 100],
    ]) {
      const map = readMap(maze({ width, height }, seededRandom(width * height)).text, "maze");
      const closed = map.fromCentre.filter((moves) => moves < 0).length - map.walls.length;
      assert.deepEqual([matchFit(map).players, deadEndsOf(map), closed], [4, [], 0], map.text);
      assert.ok(map.walls.length >= (Math.min(width, height) > 20 ? 0.25 : 0.04) * width * height, map.text);
    }
  });
});
