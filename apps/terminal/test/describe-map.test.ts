import assert from "node:assert/strict";
import { readMap } from "@zmeika/rules";
import { describeMap } from "../src/maps/describe-map.ts";

describe("a map in text", () => {
  it("shows the seats that can be used, and why there are no more", () => {
    const rows = Array<string>(11).fill("...........");
    rows[0] = ".....H..X..";
    assert.equal(
      describeMap(readMap(rows.join("\n"), "yard")),
      `yard, 11 × 11 cells inside the frame

# # # # # # # # # # # # #
# . . . . . H . . X . . #
# . . . . . . . . . . . #
# o o 1 . . . . . . . . #
# . . . . . . . . . . . #
# . . . . . . . . . . . #
# . . . . . @ . . . . . #
# . . . . . . . . . . . #
# . . . . . . . . . . . #
# . . . . . . . . 2 o o #
# . . . . . . . . . . . #
# . . . . . . . . . . . #
# # # # # # # # # # # # #

X wall   1 head of seat 1   o body   @ first apple   H hunter

Matches: yes, for up to 2 players, with 1 hunter start. More players do not fit: the start position of seat 3 is not free (row 1, column 9).
Worlds:  no; a world needs a spawn cell, S.`,
    );
  });

  it("warns of the hunter starts that no match uses", () => {
    const rows = Array<string>(11).fill("...........").with(5, "HHH.....HHH");
    assert.match(
      describeMap(readMap(rows.join("\n"), "den")),
      /Warning: the map has 6 hunter starts, .* first 4.*\(row 6, column 10\)/,
    );
  });

  it("shows no seats on a map that is only a world", () => {
    const text = describeMap(readMap("S+...\n.....", "nook"));
    assert.match(text, /^# S \+ \. \. \. #$/m);
    assert.match(text, /^S spawn {3}\+ safe area$/m);
    assert.match(text, /Matches: no; it is 5 × 2 cells.*\nWorlds: {2}yes, for up to 9 players\.$/);
  });
});
