import assert from "node:assert/strict";
import {
  createMatch,
  isInPlay,
  parseMap,
  readMap,
  seededPlacer,
  settingsOnMap,
  shippedMaps,
  STANDARD_OFFER,
  step,
} from "@zmeika/rules";
import { matchFit } from "../src/match/map-fit.ts";
import { worldObstacle } from "../src/world/map-fit.ts";
import { drawn } from "./drawn.ts";

const CLEAN = ["X.H.", ".S+.", "....", "X..X"].join("\n");
const read = (text: string) => parseMap(text, "test").map;

/** Builds an open 11 × 11 field. The seats' heads are on (2,2), (8,8), (8,2) and (2,8). */
function field(...marks: [x: number, y: number, mark: string][]) {
  const rows = Array.from({ length: 11 }, () => Array(11).fill("."));
  for (const [x, y, mark] of marks) rows[y][x] = mark;
  return rows.map((row) => row.join("")).join("\n");
}

describe("a map's file", () => {
  it("has one character a cell", () => {
    const { width, height, walls, hunterStarts, spawn, safe, text } = read(CLEAN);
    assert.deepEqual([width, height, walls.length, text], [4, 4, 3, CLEAN]);
    assert.deepEqual([hunterStarts, spawn, safe], [[{ x: 2, y: 0 }], { x: 1, y: 1 }, [{ x: 2, y: 1 }]]);
  });

  for (const [name, text] of Object.entries({
    "CRLF and a byte-order mark": `\ufeff${CLEAN.replaceAll("\n", "\r\n")}\r\n`,
    "old Mac line ends": CLEAN.replaceAll("\n", "\r"),
    "lower case and # for walls": CLEAN.toLowerCase().replaceAll("x", "#"),
    "blank lines round it and trailing spaces": `\n  \n${CLEAN.replaceAll("\n", "   \t\n")}\n\n \n`,
    "spaces for floor, with short and empty rows": "X H\n S+\n\nX  X",
    "a complete frame of #": "######\n#X H #\n# S+ #\n#    #\n#X  X#\n######",
  })) {
    it(`loads the same with ${name}`, () => assert.deepEqual(read(text), read(CLEAN)));
  }

  it("keeps a frame that is broken, or of X, as walls", () => {
    assert.deepEqual(
      ["####\n#...\n####", "XXXX\nX..X\nXXXX"].map((text) => read(text).width),
      [4, 4],
    );
  });

  for (const [name, text, message] of [
    ["an unknown character", "\n####\n#.?#\n####", /^my\.txt:3:3: "\?" \(U\+003F\) is no cell/],
    ["a Cyrillic letter that looks Latin", "..Х", /my\.txt:1:3: "Х" \(U\+0425\)/],
    ["a control character", ".\u001b.", /my\.txt:1:2: U\+001B is no cell/],
    ["UTF-16", "\ufffd\ufffd.\0.\0", /Save it as UTF-8/],
    ["nothing in it", " \n\n", /my\.txt: it is empty/],
    ["too wide a row", ".".repeat(101), /my\.txt:1:101: a map is at most 100 × 100/],
    ["too many rows", ".\n".repeat(101), /my\.txt:101:1: a map is at most 100 × 100/],
    ["a spawn that is walled in", "..\nXXX\nXSX", /my\.txt:3:2: .*reached from its spawn/],
    ["two spawns", "S.S", /my\.txt:1:3: .*second S/],
    ["a safe area and no spawn", field([0, 0, "+"]), /my\.txt:1:1: .*spawn cell S is missing/],
    [
      "a wall on a start position",
      field([1, 2, "X"]),
      /my\.txt:3:2: the start position of seat 1 is not free/,
    ],
    ["a wall on the centre", field([5, 5, "X"]), /my\.txt:6:6: the centre/],
    [
      "an unfair start",
      field([7, 8, "X"], [8, 7, "X"]),
      /my\.txt:9:9: the start is unfair: seat 2 is 8 moves from the centre and seat 1 is 6/,
    ],
  ] as const) {
    it(`is refused with ${name}`, () => assert.throws(() => readMap(text, "my", "my.txt"), { message }));
  }
});

describe("a match on a map", () => {
  it("needs only the start positions in use to be free and fair", () => {
    const map = readMap(field([8, 1, "X"]), "pair");
    assert.equal(settingsOnMap({ players: 2 }, map).width, 11);
    assert.throws(
      () => settingsOnMap({ players: 3 }, map),
      /at most 2 on the map pair: the start position of seat 3/,
    );
    assert.throws(() => settingsOnMap({ width: 21 }, map), /width must be 11/);
    const capped = { ...STANDARD_OFFER, ranges: { ...STANDARD_OFFER.ranges, width: { min: 10, max: 10 } } };
    assert.throws(() => settingsOnMap({}, map, capped), /may be at most 10 × 100/);
  });

  it("crashes a head that enters a wall", () => {
    const { events } = step({ ...drawn(">>A.."), map: read("...X.") });
    assert.deepEqual(events, [
      { type: "crash", seat: 0, tick: 11, cause: "wall", culprit: null, cell: { x: 3, y: 0 } },
    ]);
  });

  it("puts apples and respawns only where the centre can be reached", () => {
    const map = readMap(
      field(...Array.from({ length: 11 }, (_, x): [number, number, string] => [x, 9, "X"]), [10, 10, "S"]),
      "cellar",
    );
    const match = createMatch(settingsOnMap({}, map), map);
    const placer = seededPlacer(1);
    for (let draw = 0; draw < 500; draw++) {
      assert.ok(
        [placer.apple(match), ...(placer.snake(match, 0) ?? [])].every(
          (cell) => cell && cell.y < 9 && isInPlay(match, cell),
        ),
      );
    }
  });

  it("has the shipped maps to choose from", () => {
    const uses = shippedMaps().map((map) => {
      const { players } = matchFit(map);
      return `${map.name} ${map.width}x${map.height} ${worldObstacle(map) ? `${players} players, ${settingsOnMap({}, map).hunters} hunters` : "world"}`;
    });
    assert.deepEqual(uses, [
      "pillars 21x21 4 players, 0 hunters",
      "courtyard 21x21 4 players, 0 hunters",
      "maze 21x21 4 players, 2 hunters",
      "small-maze 12x12 4 players, 2 hunters",
      "meadow 50x50 world",
    ]);
  });
});
