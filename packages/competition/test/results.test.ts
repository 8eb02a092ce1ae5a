import assert from "node:assert/strict";
import { verdictOf } from "@zmeika/rules";
import { gamesCsv, standingsCsv } from "../src/csv.ts";
import { type Fixture, livePlan, progressOf, type Scores, seatResults, winnersIn } from "../src/index.ts";

const DUELS = livePlan({ format: "round-robin", seats: 2, games: 1 }, 4);
const FOURS = { ...DUELS, seats: 4 };
const NAMED = [{ name: "Ann" }, { name: "=Bob" }, { name: "Cid" }, { name: "Dan" }];
const byStrength = ({ entrants }: Fixture) => entrants;
const linesOf = (csv: string) =>
  csv
    .replaceAll(/["\ufeff]/g, "")
    .trim()
    .split("\r\n");

describe("a game's verdict", () => {
  const verdicts = (scores: Scores) => scores.map((_, seat) => verdictOf(seat, winnersIn(scores))).join(" ");

  it("is a draw only for those who share the best score", () =>
    assert.equal(verdicts([3, 1, 3]), "drew lost drew"));

  it("is a loss for a forfeit, even against no apples or another forfeit", () =>
    assert.deepEqual([verdicts([null, 0]), verdicts([null, null])], ["lost won", "lost lost"]));
});

describe("the standings", () => {
  it("give removed entrants the last rank together, whatever their points", () => {
    const { standings } = progressOf({ ...DUELS, removed: [1, 3] }, byStrength);
    assert.deepEqual(
      standings.map(({ entrant, place, points }) => [entrant, place, points]),
      [
        [2, 1, 2],
        [0, 2, 0],
        [3, 3, 3],
        [1, 3, 1],
      ],
    );
  });

  it("count each forfeit as a fault, and a brain's faults in the final too", () => {
    const { standings } = progressOf(
      { ...DUELS, finalists: 2 },
      ({ entrants }) => entrants.map((entrant) => entrant || null),
      ({ entrants }, seat) => ({ faults: entrants[seat] === 3 ? 10 : 0 }),
    );
    assert.deepEqual(
      standings.map(({ faults }) => faults),
      [40, 0, 0, 3],
    );
  });

  it("give a fault to an absent entrant who had no game", () => {
    const { entrant, games, faults } = progressOf({ ...FOURS, absent: [3] }, byStrength).standings[3];
    assert.deepEqual({ entrant, games, faults }, { entrant: 3, games: 0, faults: 1 });
  });
});

describe("the CSV files", () => {
  it("round the standings to three decimals, and escape a name that looks like a formula", () => {
    const rows = progressOf(FOURS, byStrength).standings.map((row) => ({
      ...row,
      name: NAMED[row.entrant].name,
    }));
    const [header, , , third] = linesOf(standingsCsv(rows));
    assert.equal(
      header,
      "place,name,points,games,wins,draws,faults,byes,share,tie_break,apples_per_minute,path_ratio,crashes,status",
    );
    assert.match(third, /^3,'=Bob,0\.333,1,0,0,0,0,/);
  });

  const players = seatResults({ entrants: [2, 0, 3, 1], scores: [5, null, 7, 1] }, NAMED);

  it("have the columns of a live game", () => {
    const game = { id: "1-0-1.1", match: "abc", game: 1, round: 2, players };
    assert.deepEqual(linesOf(gamesCsv([game])).slice(0, 3), [
      "game,round,seat,name,points,score,forfeit,match",
      "1,2,1,Cid,0.667,5,0,abc",
      "1,2,2,Ann,0,,1,abc",
    ]);
  });

  it("have the columns of an offline game", () => {
    const detailed = players.map((player) => ({ ...player, apples: 6, crashes: 1, faults: 0 }));
    const game = { game: 1, stage: "league", round: 2, seed: 9, replay: "game-1.zmeika", players: detailed };
    assert.deepEqual(linesOf(gamesCsv([game])).slice(0, 2), [
      "game,stage,round,seed,seat,name,points,score,apples,crashes,faults,forfeit",
      "1,league,2,9,1,Cid,0.667,5,6,1,0,0",
    ]);
  });

  it("have no rows before the first game", () => assert.deepEqual(linesOf(gamesCsv([])), [""]));
});
