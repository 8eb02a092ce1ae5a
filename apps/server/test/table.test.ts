import assert from "node:assert/strict";
import type { Game } from "@zmeika/protocol";
import { seededPlacer, STANDARD_OFFER } from "@zmeika/rules";
import { HandClock } from "../../../test/support/hand-clock.ts";
import { Table } from "../src/match/table.ts";

function seated(...ids: string[]) {
  const clock = new HandClock();
  const published: Game[] = [];
  const settings = { ...STANDARD_OFFER.defaults, duration: 10 };
  const table = new Table({
    settings,
    clock,
    private: false,
    map: null,
    newPlacer: () => seededPlacer(1),
    publish: (game) => published.push(game),
  });
  for (const id of ids) table.join(id, id);
  return { table, clock, published };
}

describe("a table", () => {
  it("waits for its players, counts down 3 s, and starts", () => {
    const { table, clock } = seated("a");
    clock.advance(60_000);
    assert.equal(table.phase, "waiting");
    table.join("b", "b");
    clock.advance(2999);
    assert.equal(table.phase, "countdown");
    clock.advance(1);
    assert.deepEqual([table.phase, table.game.match.tick], ["running", 1]);
  });

  it("waits again when someone leaves during the countdown, and gives that seat to the next", () => {
    const { table, clock } = seated("a", "b");
    clock.advance(2000);
    table.leave("a");
    clock.advance(5000);
    assert.equal(table.phase, "waiting");
    table.join("c", "c");
    assert.deepEqual(
      table.game.players.map(({ name }) => name),
      ["c", "b"],
    );
  });

  it("keeps the seat of someone who drops before the start, and waits for them", () => {
    const { table, clock } = seated("a", "b");
    table.setAway("a", true);
    clock.advance(5000);
    assert.deepEqual([table.phase, table.freeSeats], ["waiting", 0]);
    table.setAway("a", false);
    assert.equal(table.phase, "countdown");
  });

  it("keeps to absolute deadlines when every timer is late", () => {
    const { table, clock } = seated("a", "b");
    clock.advance(3000 + 50 * 125, 40);
    assert.equal(table.game.match.tick, 51);
  });

  it("does not make up for a stall with a burst of ticks", () => {
    const { table, clock } = seated("a", "b");
    clock.advance(3000);
    clock.advance(125, 2000);
    clock.advance(125);
    assert.equal(table.game.match.tick, 3);
  });

  it("publishes straight after each turn and each tick", () => {
    const { table, clock, published } = seated("a", "b");
    clock.advance(3000);
    published.length = 0;
    table.turn("a", { direction: "down", serial: 1 });
    clock.advance(125);
    assert.deepEqual(
      published.map(({ match, players }) => [match.tick, players[0].settledTurn]),
      [
        [1, 0],
        [2, 1],
      ],
    );
  });

  it("tells two players of one name apart", () => {
    const { table } = seated();
    table.join("a", "Bot");
    table.join("b", "Bot");
    assert.deepEqual(
      table.game.players.map(({ name }) => name),
      ["Bot", "Bot 2"],
    );
  });

  it("opens a rematch that carries nothing over, and waits for its seats", () => {
    const { table, clock } = seated("a", "b");
    clock.advance(13_000);
    assert.deepEqual([table.phase, clock.waiting], ["finished", 0]);
    table.sit("b");
    const { phase, round, match, spectators, result } = table.game;
    assert.deepEqual(
      [phase, round, match.tick, match.snakes[0].crashes, spectators, result?.round],
      ["waiting", 2, 0, 0, 1, 1],
    );
    table.join("c", "c");
    clock.advance(3000);
    assert.deepEqual([table.phase, table.game.result], ["running", null]);
  });
});
