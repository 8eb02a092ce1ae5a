import assert from "node:assert/strict";
import type { ClassContest, ContestGame } from "@zmeika/client";
import { settingsOnMap } from "@zmeika/rules";
import { levelDriver, planOf, playGame } from "@zmeika/runner";
import {
  ContestRun,
  type ContestHead,
  type Engine,
  type KeptGame,
} from "../../src/features/classes/contest/contest-run.ts";

const TERMS = {
  title: "7B",
  entrants: ["Ann", "Bob", "Cid", "Dan", "Eve"].map((name) => ({
    name,
    language: "python" as const,
    code: name,
    pupil: `id of ${name}`,
  })),
  plan: planOf({ format: "swiss", seats: 2, games: 2, rounds: 2, final: 2 }, 5),
  settings: settingsOnMap({ duration: 10 }, null),
  map: null,
  seed: 7,
};

/** A level plays for each pupil, and Eve's bot does not load. */
function contest(
  changes: Partial<Engine> = {},
  kept = { head: { run: 1, terms: TERMS, problems: [] } as ContestHead, games: [] as KeptGame[] },
) {
  const seen = {
    played: 0,
    refusals: 0,
    stopsAt: Infinity,
    published: [] as [ClassContest, readonly ContestGame[]][],
  };
  const engine: Engine = {
    MOVE_TIMEOUT_MS: 500,
    warmUp: () => Promise.resolve(),
    tryBrain: ({ name }) => Promise.resolve(name === "Eve" ? "SyntaxError (bot.py:1)" : null),
    async *playGames({ brains, rules, lineUps, signal }) {
      const contenders = brains.map(({ name }) => ({ name, driver: levelDriver("easy") }));
      for (const [index, lineUp] of lineUps.entries()) {
        if (signal.aborted) return;
        yield [index, await playGame(contenders, rules, lineUp)];
        if (++seen.played === seen.stopsAt) run.stop();
      }
    },
    ...changes,
  };
  const store = {
    putHead: (head: ContestHead) => Promise.resolve((kept.head = structuredClone(head))),
    putGame: (_run: number, game: KeptGame) => Promise.resolve(kept.games.push(structuredClone(game))),
  };
  const run = new ContestRun(kept, store, engine, (results, games) => {
    if (seen.refusals-- > 0) return Promise.reject(new Error("no server"));
    return Promise.resolve(seen.published.push([results, games]));
  });
  const go = () => run.go().then(() => run.state.value.step);
  return { seen, go, kept, store, run };
}

describe("a class's contest", () => {
  it("publishes each game, and ranks a bot that does not load last, with its reason", async () => {
    const { seen, go } = contest();
    assert.equal(await go(), "published");
    const [[{ report, pupils }, games]] = seen.published;
    assert.deepEqual(
      pupils,
      report.entrants.map(({ name }) => `id of ${name}`),
    );
    const { name, problem } = report.entrants[report.standings[4].entrant];
    assert.deepEqual([name, problem], ["Eve", "SyntaxError (bot.py:1)"]);
    assert.deepEqual(
      games.map(({ number }) => number),
      report.games.map(({ number }) => number),
    );
    assert.equal(JSON.parse(games[0].notes).seats.length, 2);
  });

  it("goes on after a stop and after a failed upload, and plays no game twice", async () => {
    const whole = contest();
    await whole.go();
    const { seen, go } = contest();
    Object.assign(seen, { stopsAt: 3, refusals: 1 });
    assert.deepEqual([await go(), seen.played, seen.published], ["stopped", 3, []]);
    assert.deepEqual([await go(), await go()], ["failed", "published"]);
    assert.equal(seen.played, whole.seen.played);
    assert.deepEqual(seen.published[0][0], whole.seen.published[0][0]);
  });

  it("goes on after a reload, with the bots that started before it", async () => {
    const [whole, before] = [contest(), contest()];
    before.seen.stopsAt = 3;
    await Promise.all([whole.go(), before.go()]);
    const { seen, go } = contest({ tryBrain: () => Promise.resolve(null) }, before.kept);
    assert.deepEqual([await go(), seen.played], ["published", whole.seen.played - 3]);
    const [after, expected] = [seen, whole.seen].map(({ published: [[results, games]] }) => [
      results,
      games.map(({ replay }) => replay),
    ]);
    assert.deepEqual(after, expected);
  });

  it("is played to its end if the browser cannot store it", async () => {
    const { go, store, run } = contest();
    store.putGame = () => Promise.reject(new Error("full"));
    assert.deepEqual([await go(), run.isKept.value], ["published", false]);
  });

  it("publishes nothing if no bot starts, or if the language cannot be fetched", async () => {
    const broken = contest({ tryBrain: () => Promise.resolve("SyntaxError") });
    const offline = contest({ warmUp: () => Promise.reject(new Error("no server")) });
    assert.deepEqual([await broken.go(), await offline.go()], ["nobodyStarts", "failed"]);
    assert.deepEqual([...broken.seen.published, ...offline.seen.published], []);
  });
});
