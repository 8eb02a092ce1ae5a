import assert from "node:assert/strict";
import type { Daily, DailyRow } from "@zmeika/client";
import { chooseSettings, createMatch } from "@zmeika/rules";
import { drawBoard } from "../src/draw/board.ts";
import { textOf } from "../src/draw/lines.ts";
import { drawDaily } from "../src/online/match/daily-page.ts";

describe("the daily challenge in text", () => {
  const size = { columns: 80, rows: 10 };

  it("keeps the player's row in a table that does not fit, and shows names as text", () => {
    const rowOf = (rank: number, name: string, bot = false) =>
      ({ rank, name, bot, score: 50 - rank }) as DailyRow;
    const leaders = [
      ...["\x1b[2JAnn", "Bob", "Cat", "Dan"].map((name, index) => rowOf(index + 1, name)),
      rowOf(1, "Kaa", true),
    ];
    const entrants = { people: 90, bots: 1 };
    const day = {
      date: "2027-01-02",
      secondsLeft: 5,
      par: 31,
      hasTable: true,
      streak: 2,
      leaders,
      entrants,
      own: rowOf(40, "Me"),
    };
    const linesOf = (showsBots: boolean) =>
      drawDaily({ day: day as unknown as Daily, showsBots, news: "News", share: null }, size).map((line) =>
        textOf(line).trim().replaceAll(/ +/g, " "),
      );
    assert.deepEqual(linesOf(false).slice(2), [
      "Par 31. Best 10, rank 40 of 90 among people. Streak 2 days.",
      "",
      "# People Score",
      "1 [2JAnn 49",
      "2 Bob 48",
      "40 Me 10",
    ]);
    assert.deepEqual(linesOf(true).slice(4), ["# Bots Score", "1 Kaa 49"]);
  });

  it("draws a ghost under the snake and the apple", () => {
    const match = {
      ...createMatch(chooseSettings({ players: 1, width: 11, height: 11 })),
      apple: { x: 4, y: 2 },
    };
    const body = [6, 5, 4, 3, 2].map((x) => ({ x, y: 2 }));
    const lines = drawBoard(match, 0, { columns: 80, rows: 24 }, false, [{ seat: 1, body }]);
    assert.equal(textOf(lines[3]), "# [][]1>o @ o O . . . . # ");
  });
});
