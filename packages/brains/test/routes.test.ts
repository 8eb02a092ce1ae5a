import assert from "node:assert/strict";
import { newMemory, viewOf } from "@zmeika/brains";
import { drawn } from "../../rules/test/drawn.ts";
import { hasteIn } from "../src/champion/haste.ts";
import { routeCostsIn } from "../src/champion/routes.ts";
import { shippedModel, situationIn } from "../src/fitting.ts";
import { draw } from "../src/scramble.ts";

const open = (rows: number) => `${".".repeat(12)} `.repeat(rows);
const situationOf = (match) => situationIn(viewOf(match, 0), newMemory(1).opponents, shippedModel().win);

/** Returns the first steps that cost nothing. */
function bestSteps(picture: string) {
  const situation = situationOf(drawn(picture));
  const { board, me } = situation;
  const before = board.freeOn.slice();
  const costs = routeCostsIn(situation);
  assert.deepEqual([board.move, board.freeOn], [0, before]);
  return (
    costs && [...costs].flatMap(([cell, cost]) => (cost === 0 ? [board.directionOf(cell - me.head)] : []))
  );
}

describe("the champion's routes to the bite", () => {
  it("lead toward an apple that the rival will eat, to leave it little of the field", () => {
    assert.deepEqual(bestSteps(`*..B<<...... ${open(5)} ..A<<....... ${open(5)}`), ["up"]);
  });

  it("never make a detour to an apple that is its own", () => {
    assert.deepEqual(bestSteps(`${open(5)} .>>A...*.... ${open(5)} .........B<<`), ["right"]);
  });

  it("are not planned for a bite that comes too late", () => {
    const match = drawn(`${open(5)} .>>A...*.... ${open(5)} .........B<<`);
    assert.equal(routeCostsIn(situationOf({ ...match, appleMovesIn: 3 })), null);
    assert.equal(routeCostsIn(situationOf({ ...match, tick: 957 })), null);
  });

  it("leave a tied race to the search", () => {
    assert.equal(bestSteps(`${open(5)} >>A..*..B<<. ${open(6)}`), null);
  });
});

describe("the champion's haste", () => {
  const near = drawn(`${open(2)} ..*..B<<<... ${open(4)} .........A<< ${open(4)}`);
  const hurriesAfter = (later) => {
    const { race } = newMemory(1);
    hasteIn(situationOf(near), race, 0);
    return hasteIn(situationOf({ ...later, tick: near.tick + 6 }), race, 0).cells.length > 0;
  };

  it("takes a rival that lingers to have declined the apple, but not one that has respawned", () => {
    const respawned = drawn(
      `${open(2)} ..*......... ${open(1)} ....B<<..... ${open(2)} .........A<< ${open(4)}`,
    );
    assert.deepEqual([hurriesAfter(near), hurriesAfter(respawned)], [true, false]);
  });
});

describe("a brain's draws", () => {
  it("repeat for a seed, and follow from no seed in a memory that was given none", () => {
    const { seed } = newMemory();
    assert.equal(draw(5, 1), draw(5, 1));
    assert.notEqual(draw(seed, 1), draw(seed, 1));
  });
});
