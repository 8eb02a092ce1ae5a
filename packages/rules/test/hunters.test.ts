import assert from "node:assert/strict";
import {
  type Cell,
  createMatch,
  isSolid,
  type Match,
  movesBetween,
  parseMap,
  queueTurn,
  sameCell,
  seededPlacer,
  seededRandom,
  settingsOnMap,
  shippedMaps,
  STANDARD_OFFER,
  step,
} from "@zmeika/rules";
import fc from "fast-check";
import { distanceField, NEVER, UNREACHABLE } from "../src/grid/distance-field.ts";
import { firstStep } from "../src/grid/first-step.ts";
import { ahead, cellAt, DIRECTIONS, indexOf, isInside } from "../src/grid/grid.ts";
import { drawn } from "./drawn.ts";
import { hungryTurn } from "./random-play.ts";

/** Works like `drawn`, with `H` for hunters and `X` for walls. Hunters move on ticks 1, 2 and 3, and skip tick 4. */
function hunted(picture: string, changes?: Parameters<typeof drawn>[1]): Match {
  const { map } = parseMap(
    picture
      .trim()
      .split(/\s+/)
      .join("\n")
      .replace(/[^XH\n]/g, "."),
    "test",
  );
  return {
    ...drawn(picture, changes),
    tick: 0,
    map,
    hunters: map.hunterStarts.map((cell) => ({ cell, home: cell, restingFor: 0 })),
  };
}

const cells = (match: Match) => match.hunters.map(({ cell: { x, y } }) => `${x},${y}`).join(" ");

function trace(match: Match, ticks: number) {
  return Array.from({ length: ticks }, () => cells((match = step(match).match)));
}

describe("a hunter", () => {
  it("moves on three ticks of four, one step toward the head", () => {
    assert.deepEqual(trace(hunted(">>A................H"), 5), ["18,0", "17,0", "16,0", "16,0", "15,0"]);
  });

  it("goes for the nearest head of a snake that is moving, and waits if there is none", () => {
    assert.deepEqual(trace(hunted(">>A.......H.B<<", { B: { pausedFor: 5 } }), 1), ["9,0"]);
    assert.deepEqual(trace(hunted(">>A......H....B<<"), 1), ["10,0"]);
    assert.deepEqual(trace(hunted(">>A......H", { A: { away: true } }), 2), ["9,0", "9,0"]);
  });

  it("decides equal paths by the order up, right, down, left, whatever the seats", () => {
    assert.deepEqual(
      [">>A...H...B<<", ">>B...H...A<<"].flatMap((board) => trace(hunted(board), 1)),
      ["7,0", "7,0"],
    );
  });

  it("is blocked by walls, bodies and other hunters, and then waits", () => {
    assert.deepEqual(
      [">>A..X.H", "H.>>A...", ">>A...H.H"].flatMap((board) => trace(hunted(board), 1)),
      ["7,0", "0,0", "5,0 8,0"],
    );
  });

  it("steps after those before it have", () => {
    assert.deepEqual(trace(hunted(">>A...HH .......X"), 1), ["5,0 6,0"]);
  });

  it("crashes a head that enters its cell or that it steps onto, then rests at its start for 2 s", () => {
    for (const board of [">>AH...", ">>A.H.."]) {
      const before = hunted(board);
      const home = { x: 6, y: 0 };
      const { match, events } = step({ ...before, hunters: [{ ...before.hunters[0], home }] });
      assert.deepEqual(events, [
        { type: "crash", seat: 0, tick: 1, cause: "hunter", culprit: null, cell: { x: 3, y: 0 } },
      ]);
      assert.deepEqual(match.hunters, [{ cell: home, home, restingFor: 16 }]);
    }
  });

  it("goes to the nearest free cell when its start is taken", () => {
    const before = hunted(">>AH....>>B", { B: { pausedFor: 5 } });
    assert.equal(
      cells(step({ ...before, hunters: [{ ...before.hunters[0], home: { x: 8, y: 0 } }] }).match),
      "7,0",
    );
  });

  it("stays put while it rests, and is still a crash to run into", () => {
    const before = hunted(">>A..H");
    const resting = { ...before, hunters: [{ ...before.hunters[0], restingFor: 16 }] };
    const twoLater = step(step(resting).match).match;
    assert.deepEqual([cells(twoLater), step(twoLater).match.snakes[0].lastCrash?.cause], ["5,0", "hunter"]);
  });

  it("starts on an H, or else at the middle of an edge", () => {
    assert.equal(cells(createMatch({ ...STANDARD_OFFER.defaults, hunters: 4 })), "10,0 10,20 0,10 20,10");
    const map = shippedMaps()[3];
    assert.equal(cells(createMatch(settingsOnMap({ hunters: 4 }, map), map)), "6,1 6,11 0,6 11,6");
  });

  it("has no apple put under it, and no snake within 4 moves while there is another place", () => {
    const match = createMatch({ ...STANDARD_OFFER.defaults, width: 10, height: 10, hunters: 2 });
    const placer = seededPlacer(1);
    for (let draw = 0; draw < 500; draw++) {
      const apple = placer.apple(match);
      const body = placer.snake(match, 0);
      assert.ok(
        match.hunters.every(
          ({ cell }) => !sameCell(cell, apple) && body?.every((part) => movesBetween(part, cell) > 4),
        ),
      );
    }
    assert.equal(step(hunted(">>AH."), placer).match.snakes[0].body.length, 3);
  });
});

/** Counts the moves from `from` to the nearest target. It shares no code with the rules' own search. */
function shortest(from: Cell, targets: Cell[], isBlocked: (cell: Cell) => boolean) {
  const keyOf = ({ x, y }: Cell) => y * 1000 + x;
  const seen = new Set([keyOf(from)]);
  for (let ring = [from], moves = 0; ring.length > 0; moves++) {
    if (ring.some((cell) => targets.some((target) => sameCell(target, cell)))) return moves;
    const around: Cell[] = [];
    for (const { x, y } of ring)
      around.push({ x: x - 1, y }, { x: x + 1, y }, { x, y: y - 1 }, { x, y: y + 1 });
    ring = around.filter((cell) => !isBlocked(cell) && seen.size < seen.add(keyOf(cell)).size);
  }
  return Infinity;
}

describe("every step of a hunter in random play", () => {
  it("lies on a shortest path to a moving head", () => {
    let steps = 0;
    const anyMap = fc.constantFrom(null, ...shippedMaps().slice(0, 4));
    fc.assert(
      fc.property(
        anyMap,
        fc.integer({ min: 1, max: 4 }),
        fc.integer({ min: 1, max: 4 }),
        fc.nat(),
        (map, hunters, players, seed) => {
          const placer = seededPlacer(seed);
          const random = seededRandom(seed + 1);
          let match = createMatch(settingsOnMap({ hunters, players, duration: 15 }, map), map);
          while (!match.outcome) {
            const before = match.snakes.reduce(
              (queued, snake) =>
                queueTurn(queued, snake.seat, { direction: hungryTurn(queued, snake, random) }),
              match,
            );
            const tick = step(before, placer);
            match = tick.match;
            // After a crash the board that the hunters saw is gone.
            if (tick.events.some(({ type }) => type === "crash")) continue;
            const heads = match.snakes.filter(({ standing }) => !standing).map(({ body }) => body[0]);
            const bodies = match.snakes.flatMap(({ body }) => body).filter((cell) => !heads.includes(cell));
            before.hunters.forEach(({ cell, restingFor }, index) => {
              const others = [...match.hunters.slice(0, index), ...before.hunters.slice(index + 1)].map(
                (other) => other.cell,
              );
              const parts = [...bodies, ...others];
              const isBlocked = (at: Cell) => isSolid(match, at) || parts.some((part) => sameCell(part, at));
              const was = shortest(cell, heads, isBlocked);
              const now = match.hunters[index].cell;
              const mustMove = match.tick % 4 !== 0 && restingFor === 0 && was < Infinity;
              assert.equal(movesBetween(cell, now), mustMove ? 1 : 0);
              if (!mustMove) return;
              assert.deepEqual([isBlocked(now), shortest(now, heads, isBlocked)], [false, was - 1]);
              steps++;
            });
          }
        },
      ),
      { seed: 2567, numRuns: 25 },
    );
    assert.ok(steps > 1000, `${steps} steps`);
  });
});

describe("the start of a chase", () => {
  it("leaves every snake 3 s before a hunter moves", () => {
    const maze = shippedMaps().find(({ name }) => name === "maze");
    const states = [createMatch(settingsOnMap({ players: 4 }, maze), maze)];
    while (states.length < 40) states.push(step(states.at(-1), seededPlacer(1)).match);
    const moved = states.findIndex((match) => cells(match) !== cells(states[0]));
    assert.ok(moved > 24, `A hunter moved on tick ${moved}`);
  });
});

describe("a hunter's step", () => {
  it("is the one that the distance field gives, among any walls and targets", () => {
    const field = { width: 9, height: 7 };
    const anyCell = fc.nat(62).map((index) => cellAt(field, index));
    let found = 0;
    fc.assert(
      fc.property(
        fc.array(fc.nat(62), { maxLength: 30, size: "max" }),
        anyCell,
        fc.array(anyCell, { maxLength: 4 }),
        (walls, from, wanted) => {
          const blocked = new Int16Array(63);
          for (const wall of walls) blocked[wall] = NEVER;
          const targets = wanted.filter((cell) => blocked[indexOf(field, cell)] === 0);
          const { moves } = distanceField(field, blocked, targets);
          const at = (cell: Cell) => (isInside(field, cell) ? moves[indexOf(field, cell)] : UNREACHABLE);
          const expected =
            at(from) > 0 ? DIRECTIONS.find((each) => at(ahead(from, each)) === at(from) - 1) : null;
          if (expected) found++;
          assert.equal(firstStep(field, blocked, from, targets), expected);
        },
      ),
      { seed: 2567, numRuns: 20_000 },
    );
    assert.ok(found > 5000);
  });
});
