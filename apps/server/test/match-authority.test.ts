import assert from "node:assert/strict";
import type { MatchSnapshot } from "@zmeika/protocol";
import { seededPlacer, STANDARD_OFFER } from "@zmeika/rules";
import { HandClock } from "../../../test/support/hand-clock.ts";
import { MatchAuthority } from "../src/modes/match/match-authority.ts";

function seated(...ids: string[]) {
  const clock = new HandClock();
  const published: MatchSnapshot[] = [];
  const settings = { ...STANDARD_OFFER.defaults, duration: 10 };
  const authority = new MatchAuthority({
    settings,
    clock,
    private: false,
    map: null,
    newPlacer: () => seededPlacer(1),
    publish: (game) => published.push(game),
  });
  for (const id of ids) authority.join(id, id);
  return { authority, clock, published };
}

describe("the authority of a match", () => {
  it("waits for its players, counts down 3 s, and starts", () => {
    const { authority, clock } = seated("a");
    clock.advance(60_000);
    assert.equal(authority.phase, "waiting");
    authority.join("b", "b");
    clock.advance(2999);
    assert.equal(authority.phase, "countdown");
    clock.advance(1);
    assert.deepEqual([authority.phase, authority.game.match.tick], ["running", 1]);
  });

  it("waits again when someone leaves during the countdown, and gives that seat to the next", () => {
    const { authority, clock } = seated("a", "b");
    clock.advance(2000);
    authority.leave("a");
    clock.advance(5000);
    assert.equal(authority.phase, "waiting");
    authority.join("c", "c");
    assert.deepEqual(
      authority.game.players.map(({ name }) => name),
      ["c", "b"],
    );
  });

  it("keeps the seat of someone who drops before the start, and waits for them", () => {
    const { authority, clock } = seated("a", "b");
    authority.setAway("a", true);
    clock.advance(5000);
    assert.deepEqual([authority.phase, authority.freeSeats], ["waiting", 0]);
    authority.setAway("a", false);
    assert.equal(authority.phase, "countdown");
  });

  it("keeps to absolute deadlines when every timer is late", () => {
    const { authority, clock } = seated("a", "b");
    clock.advance(3000 + 50 * 125, 40);
    assert.equal(authority.game.match.tick, 51);
  });

  it("does not make up for a stall with a burst of ticks", () => {
    const { authority, clock } = seated("a", "b");
    clock.advance(3000);
    clock.advance(125, 2000);
    clock.advance(125);
    assert.equal(authority.game.match.tick, 3);
  });

  it("publishes straight after each turn and each tick", () => {
    const { authority, clock, published } = seated("a", "b");
    clock.advance(3000);
    published.length = 0;
    authority.turn("a", { direction: "down", serial: 1 });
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
    const { authority } = seated();
    authority.join("a", "Bot");
    authority.join("b", "Bot");
    assert.deepEqual(
      authority.game.players.map(({ name }) => name),
      ["Bot", "Bot 2"],
    );
  });

  it("opens a rematch that carries nothing over, and waits for its seats", () => {
    const { authority, clock } = seated("a", "b");
    clock.advance(13_000);
    assert.deepEqual([authority.phase, clock.waiting], ["finished", 0]);
    authority.sit("b");
    const { phase, round, match, spectators, result } = authority.game;
    assert.deepEqual(
      [phase, round, match.tick, match.snakes[0].crashes, spectators, result?.round],
      ["waiting", 2, 0, 0, 1, 1],
    );
    authority.join("c", "c");
    clock.advance(3000);
    assert.deepEqual([authority.phase, authority.game.result], ["running", null]);
  });
});
