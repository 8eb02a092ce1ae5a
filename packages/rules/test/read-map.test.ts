import assert from "node:assert/strict";
import { OfflineMatch } from "@zmeika/brains";
import {
  createMatch,
  type MapError,
  matchFit,
  parseMap,
  parseReplay,
  readMap,
  ReplayIndex,
  seededPlacer,
  shippedMaps,
  STANDARD_OFFER,
} from "@zmeika/rules";

const GARDEN = [
  "....H.......",
  ...Array(3).fill("............"),
  ".....X.X....",
  ...Array(6).fill("............"),
];
const framed = (rows: string[], edge = "#") => {
  const line = edge.repeat(rows[0].length + 2);
  return [line, ...rows.map((row) => edge + row + edge), line];
};
const spaced = (rows: string[], by = " ") => rows.map((row) => [...row].join(by));
const open = (width: number, height: number) => Array<string>(height).fill(".".repeat(width));
const marked = (rows: string[], mark: string, ...cells: [number, number][]) =>
  rows.map((row, y) =>
    [...row].map((old, x) => (cells.some((cell) => `${cell}` === `${[x, y]}`) ? mark : old)).join(""),
  );

function refusalOf(rows: string[]) {
  try {
    readMap(rows.join("\n"), "my");
  } catch (error) {
    const { problems, place } = error as MapError;
    return [problems[0].code, place?.line];
  }
}

const PLUS_MAZE = [
  "+++++++++++",
  "+S  +     +",
  "+++ + +++ +",
  "+   +   + +",
  "+ +++++ + +",
  "+       + +",
  "+ +++++++ +",
  "+ +     + +",
  "+ + +++ + +",
  "+   +     +",
  "+++++++++++",
];

describe("a map as people write it", () => {
  for (const [layout, rows] of Object.entries({
    "with a space between cells": spaced(GARDEN),
    "framed, with a space between cells": spaced(framed(GARDEN)),
    "as zmeika map draws it": spaced(framed(marked(marked(GARDEN, "1", [3, 2]), "o", [2, 2], [1, 2]))),
    "spaced, with spaces for floor": spaced(framed(GARDEN.map((row) => row.replaceAll(".", " ")))),
    indented: GARDEN.map((row) => `    ${row}`),
    "framed, spaced and indented by a tab": spaced(framed(GARDEN)).map((row) => `\t${row}`),
    "with an empty line after each": framed(GARDEN).flatMap((row) => [row, ""]),
    "with two spaces between cells": spaced(GARDEN, "  "),
    "framed, with two spaces between cells": spaced(framed(GARDEN), "  "),
    "spaced, with one line slipped": spaced(GARDEN).map((row, y) => (y === 5 ? ` ${row}` : row)),
    "indented but for its first line": GARDEN.map((row, y) => (y ? `    ${row}` : row)),
    "framed, and indented but for its first line": framed(GARDEN).map((row, y) => (y ? `  ${row}` : row)),
    "by tabs, with empty fields for floor": spaced(GARDEN, "\t").map((row) => row.replaceAll(".", "")),
    "from a spreadsheet, by tabs": spaced(GARDEN, "\t"),
    "from a spreadsheet, by semicolons, with empty fields for floor": spaced(GARDEN, ";").map((row) =>
      row.replaceAll(".", ""),
    ),
    "with a comma after each row": spaced(GARDEN, ",").map((row) => `${row},`),
    "with a tab after each row": spaced(GARDEN, "\t").map((row) => `${row}\t`),
    "by commas, with a line of spaces": spaced(GARDEN, ",").toSpliced(3, 0, "   "),
    "by tabs, with empty fields for floor and a line of spaces": spaced(GARDEN, "\t")
      .map((row) => row.replaceAll(".", ""))
      .toSpliced(3, 0, "   "),
    "with quoted cells": spaced(GARDEN, '","').map((row) => `"${row}"`),
    "with quoted cells that are empty for floor": spaced(GARDEN, '"; "').map(
      (row) => `"${row.replaceAll(".", "")}"`,
    ),
    "in the middle of a sheet": [",,,", ...spaced(GARDEN, ",").map((row) => `,${row},,`), ",,,"],
    "framed, with empty fields for floor and a comma after each row": spaced(framed(GARDEN), ",").map(
      (row) => `${row.replaceAll(".", "")},`,
    ),
    "with spaces for floor": spaced(GARDEN, ",").map((row) => row.replaceAll(".", " ")),
    ...Object.fromEntries(
      [" ", '" "', '""'].map((floor) => [
        `with [${floor}] for floor and a comma after each row`,
        spaced(GARDEN, ",").map((row) => `${row.replaceAll(".", floor)},`),
      ]),
    ),
    "with empty fields for floor and a space after each comma": spaced(GARDEN, ", ").map((row) =>
      row.replaceAll(".", ""),
    ),
    "with dots, and one row of floor left empty": spaced(GARDEN, ",").with(2, ",".repeat(11)),
    "with dots, and an empty row of the sheet after each row": spaced(GARDEN, ",").flatMap((row) => [
      row,
      ",,",
    ]),
    "framed, with an empty row of the sheet": spaced(framed(GARDEN), ",").toSpliced(3, 0, ",,,"),
    "under a line that names the separator": ["sep=;", ...spaced(GARDEN, ";")],
  }))
    it(`is read as meant ${layout}`, () =>
      assert.equal(readMap(rows.join("\r\n"), "my").text, GARDEN.join("\n")));

  const frame = framed(open(12, 11));
  for (const [what, rows, expected] of [
    ["walls of +", PLUS_MAZE, ["plusWalls", 1]],
    ["walls of + on dots, with no S", PLUS_MAZE.map((row) => row.replace(/[ S]/g, ".")), ["plusWalls", 1]],
    [
      "walls of + in a frame of #",
      framed(PLUS_MAZE.slice(1, -1).map((row) => row.slice(1, -1))),
      ["plusWalls", 2],
    ],
    ["walls of +, spaced", spaced(PLUS_MAZE), ["plusWalls", 1]],
    [
      "walls of + in an outline of X",
      framed(
        PLUS_MAZE.slice(1, -1).map((row) => row.slice(1, -1)),
        "X",
      ),
      ["plusWalls", 2],
    ],
    [
      "a line of spaces two short, and a spawn",
      framed(Array(11).fill(" ".repeat(12))).with(6, `#S${" ".repeat(9)}#`),
      ["raggedFrame", 7],
    ],
    [
      "four short lines, and a spawn",
      marked(frame, "S", [3, 3]).map((row, y) => ([2, 4, 6, 8].includes(y) ? row.replace(".", "") : row)),
      ["raggedFrame", 3],
    ],
    ["an empty room of +", marked(framed(open(11, 11), "+"), "S", [6, 6]), ["plusWalls", 1]],
    ["walls of + - and |", ["+--+--+", "|S    |", "+--+--+"], ["unknownMark", 1]],
    ["a title", ["Level one", ...frame], ["words", 1]],
    ["a note under a table", [...spaced(GARDEN, ","), "By Ann"], ["crowdedField", 12]],
    ["two cells in one field", spaced(GARDEN, ",").with(2, `XX${",.".repeat(11)}`), ["crowdedField", 3]],
    ["a line one cell short", frame.with(6, `#${".".repeat(11)}#`), ["raggedFrame", 7]],
    ["a line one cell long", frame.with(6, `#${".".repeat(13)}#`), ["raggedFrame", 7]],
    ["a line with no closing #", frame.with(3, `#${".".repeat(12)}`), ["raggedFrame", 4]],
    ["a short top line", frame.with(0, "#".repeat(13)), ["raggedFrame", 1]],
    [
      "a short line of spaces, and a spawn",
      framed(Array(11).fill(" ".repeat(12))).with(6, `#S${" ".repeat(10)}#`),
      ["raggedFrame", 7],
    ],
    ["a short line, spaced", spaced(frame.with(6, `#${".".repeat(11)}#`)), ["raggedFrame", 7]],
    ["a spaced frame of 10,000 cells a line", Array(3).fill("# ".repeat(10_000)), ["tooLarge", 2]],
    ["60,000 empty lines", ["###", ...Array(60_000).fill(""), "###"], ["tooLarge", 101]],
    ["a gap in its frame", marked(frame, ".", [0, 5]), ["frameGap", 6]],
    ["a frame of X", framed(open(11, 11), "X"), ["frameOfWalls", 1]],
    ["walls ahead of and beside a head", marked(open(11, 11), "X", [3, 2], [2, 1], [2, 3]), ["trapped", 3]],
    [
      "a blind alley ahead of a head",
      marked(open(11, 11), "X", [6, 8], [7, 7], [7, 9], [8, 7], [8, 9]),
      ["trapped", 9],
    ],
  ] as const)
    it(`is refused for ${what}`, () => assert.deepEqual(refusalOf([...rows]), expected));

  it("is told that its frame does not count", () => {
    assert.throws(
      () => readMap(framed(open(20, 9)).join("\n"), "my"),
      /20 × 9 cells, not counting any frame/,
    );
  });

  it("keeps an empty last column if the floor is empty fields, since a wider map is saved as the same text", () => {
    const saved = (rows: string[]) => spaced(rows, ",").map((row) => row.replaceAll(".", ""));
    const wider = GARDEN.map((row) => `${row}.`);
    assert.deepEqual(
      saved(wider),
      saved(GARDEN).map((row) => `${row},`),
    );
    assert.equal(readMap(saved(wider).join("\n"), "my").text, wider.join("\n"));
  });

  it("stays as it is where it may be meant so", () => {
    const mazeWithExits = ["#########", "S   #   #", "### # # #", "#     #", "#########"];
    const roads = marked(
      open(15, 15).map((row, y) => (y === 7 ? "+".repeat(15) : `${row.slice(8)}+${row.slice(8)}`)),
      "S",
      [7, 7],
    );
    const steps = ["####", "#S.#", "#..###", "#....#", "#....###", "#......#", "########"];
    for (const rows of [
      mazeWithExits,
      roads,
      steps,
      ["S X X X", "X   X X", "      X"],
      ...shippedMaps().map(({ text }) => [text]),
    ])
      assert.equal(readMap(rows.join("\n"), "my").text, parseMap(rows.join("\n"), "my").map.text);
  });

  it("has the problem of each seat, on its cell", () => {
    const { players, obstacles } = matchFit(
      readMap(marked(open(11, 11), "X", [8, 1], [2, 9]).join("\n"), "my"),
    );
    assert.equal(players, 2);
    assert.deepEqual(obstacles, [
      { code: "startTaken", cell: { x: 8, y: 1 }, values: { seat: 3 } },
      { code: "startTaken", cell: { x: 2, y: 9 }, values: { seat: 4 } },
    ]);
  });
});

describe("a replay", () => {
  function recordedOn(rows: string[]) {
    const { map } = parseMap(rows.join("\n"), "old");
    const settings = { ...STANDARD_OFFER.defaults, width: map.width, height: map.height, duration: 10 };
    const game = new OfflineMatch(createMatch(settings, map), seededPlacer(1));
    while (!game.match.outcome) game.stepWith(() => "right");
    return game.replay(["Ann", "Bob"]);
  }

  it("opens on a map that would be refused as a file", () => {
    for (const rows of [PLUS_MAZE, marked(open(11, 11), "X", [3, 2], [2, 1], [2, 3])])
      assert.equal(new ReplayIndex(parseReplay(recordedOn(rows))).lastTick, 80);
  });

  it("that was saved as UTF-16 is refused with that cause", () => {
    const little = Buffer.from(`\ufeff${recordedOn(open(11, 11))}`, "utf16le");
    for (const bytes of [little, little.subarray(2), Buffer.from(little).swap16()])
      assert.throws(() => parseReplay(new TextDecoder().decode(bytes)), /Save it as UTF-8/);
  });
});
