import assert from "node:assert/strict";
import { format } from "node:util";
import { readMarks, writeMarks } from "../src/match/marks.ts";

const FIELD = { width: 12, height: 10 };

function cellsOf(printed: string): string[] {
  const { text, marks } = readMarks(printed, FIELD);
  assert.equal(text, "");
  return marks.map(({ x, y, number, colour }) =>
    [x, y, number, colour].filter((each) => each !== null).join(" "),
  );
}

function matrix<Value>(valueAt: (x: number, y: number) => Value, { width, height } = FIELD): Value[][] {
  return Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => valueAt(x, y)));
}

describe("marks", () => {
  const LINES: [string[], string[]][] = [
    [
      ["3 5", "3, 5", "(3, 5)", "[ 3, 5 ]", "{'x': 3, 'y': 5}", '{"y":5,"x":3}', "Cell[x=3, y=5]", "3.0 5.0"],
      ["3 5 yellow"],
    ],
    [
      ["{ direction: 'up', x: 3, y: 5, restingFor: 2 }", "Cell { x: 3, y: 5 }", "(np.int64(3), np.int64(5))"],
      ["3 5 yellow"],
    ],
    [
      ["3 5 12", "(3, 5) 12", "[(3, 5, 12)]", "{(3, 5): 12}", "Map(1) { '3,5' => 12 }", "{ '3,5': 12 }"],
      ["3 5 12"],
    ],
    [["defaultdict(<class 'int'>, {(3, 5): 12, (4, 5): inf})", "3 5 12.004"], ["3 5 12"]],
    [["3 5 red", "red 3 5", "(3, 5) RED", "{(3, 5): 'red'}"], ["3 5 red"]],
    [["3 5 -0.333 red"], ["3 5 -0.33 red"]],
    [
      [
        "[(3, 5), (4, 5)] blue",
        "blue deque([(3, 5), (4, 5)])",
        "Set(2) { '3,5', '4,5' } blue",
        "(3, 5) (4, 5) blue",
      ],
      ["3 5 blue", "4 5 blue"],
    ],
    [["None", "null red", "[]", "set()", "12 0", "-1 3", "3 5 1e9"], []],
  ];
  for (const [lines, cells] of LINES)
    it(`reads ${lines.join(" or ")}`, () => {
      for (const line of lines) assert.deepEqual(cellsOf(`mark ${line}\n`), cells, line);
    });

  it("reads a matrix by rows, by columns or flat, however it is printed", () => {
    for (const empty of [null, -1, Infinity, undefined, false, 1e9]) {
      const valueAt = (x: number, y: number): unknown => (x === 11 && y === 2 ? 7 : empty);
      const rows = matrix(valueAt);
      const columns = matrix((y, x) => valueAt(x, y), { width: 10, height: 12 });
      for (const text of [
        format(rows),
        format(columns),
        JSON.stringify(rows),
        rows.flat().map(String).join(" "),
      ])
        assert.deepEqual(cellsOf(`mark ${text}`), ["11 2 7"], text);
    }
    assert.deepEqual(
      cellsOf(
        format(
          "mark",
          matrix((x, y) => x === 1 && y === 2),
          "red",
        ),
      ),
      ["1 2 red"],
    );
    assert.ok(
      cellsOf(
        format(
          "mark",
          matrix((x) => -x),
        ),
      ).includes("1 0 -1"),
    );
  });

  it("reads what Node shows of a list that it cuts short", () => {
    assert.equal(cellsOf(format("mark", matrix((x, y) => ({ x, y })).flat(), "red")).length, 100);
  });

  it("keeps a cell's number under a later colour", () => {
    assert.deepEqual(cellsOf("mark 3 5 12\nmark 3 5 red\nmark 3 5 blue"), ["3 5 12 blue"]);
  });

  it("leaves in the text all that is not a mark", () => {
    const others =
      "mark my words\nmarket 3 5\nmark\nmark 3\nmark 3.5 5\nmark 1 2 3 4\nmark 3 5 rde\nmark [(1, 2),\n";
    const { text, marks } = readMarks(`before\n${others}mark 3 5\nafter`, FIELD);
    assert.equal(text, `before\n${others}after`);
    assert.equal(marks.length, 1);
  });

  it("refuses brackets that are nested too deeply", () => {
    const printed = `mark ${"[1,".repeat(10_000)}${"]".repeat(10_000)}`;
    assert.deepEqual(readMarks(printed, FIELD), { text: printed, marks: [] });
  });

  it("writes marks so that they are read back the same", () => {
    for (const printed of [
      "mark 3 5 12",
      `${format(
        "mark",
        matrix((x) => x),
      )}\nmark 3 5 -1`,
      "mark 3 5\nmark 4 5 -1 red",
      `${format(
        "mark",
        matrix((x, y) => (x > 2 ? x * y : null)),
      )}\nmark (0, 0) (5, 5) blue`,
      format(
        "mark",
        matrix((x) => (x > 2 ? -x : null)),
      ),
      format(
        "mark",
        matrix((x) => x / 3 - 1),
      ),
    ])
      assert.deepEqual(
        cellsOf(writeMarks(readMarks(printed, FIELD).marks, FIELD)).sort(),
        cellsOf(printed).sort(),
      );
  });
});
