import assert from "node:assert/strict";
import { createMatch, seededPlacer, STANDARD_OFFER } from "@zmeika/rules";
import { OfflineMatch, viewOf } from "@zmeika/brains";
import { levelDriver, playGame } from "@zmeika/runner";
import { explain } from "../src/features/engine/explain.ts";
import { Person } from "../src/features/workshop/run/person.ts";
import { WatchedGame } from "../src/features/workshop/run/watched-game.ts";
import { TabChoice } from "../src/features/workshop/tab-choice.ts";

const settings = { ...STANDARD_OFFER.defaults, duration: 10 };

describe("an error in the workshop", () => {
  for (const [fault, cause, name, line] of [
    ["it threw KeyError: 'aple' (bot.py:4)", "key", "'aple'", 4],
    ["it threw NameError: name 'up' is not defined (bot.py:12)", "name", "up", 12],
    ["it threw ReferenceError: 'hed' is not defined (bot.mjs:3)", "name", "hed", 3],
    ["it threw AttributeError: 'dict' object has no attribute 'apple' (bot.py:2)", "dot", "apple", 2],
    ["it threw TypeError: cannot read property 'x' of null (bot.mjs:7)", "undefined", "x", 7],
    ["SyntaxError: expected ':' (bot.py:1)", "colon", undefined, 1],
    ["its answer was not a direction: None", "noReturn", undefined, null],
    ["its answer was not a direction: 'north'", "notDirection", "'north'", null],
    ["it was skipped, because it had hung or exited too often", "skipped", undefined, null],
    ["it answered too late", "slow", undefined, null],
    ["it threw OddError: why (bot.py:9)", "unknown", undefined, 9],
    ["SyntaxError: 'return' outside function (bot.py:3)", "indent", undefined, 3],
    ["SyntaxError: unexpected token in expression: '' (bot.mjs:5)", "bracket", undefined, 5],
    ["SyntaxError: invalid redefinition of lexical identifier (bot.mjs:3)", "twice", undefined, 3],
    ["it threw TypeError: 'a' is read-only (bot.mjs:3)", "constant", "a", 3],
    ["it threw ReferenceError: a is not initialized (bot.mjs:2)", "early", "a", 2],
    ["it threw ReferenceError: 'print' is not defined (bot.mjs:2)", "javascriptWord", "print", 2],
    ["it threw TypeError: cannot set property '1' of undefined (bot.mjs:3)", "undefined", "1", 3],
    ["it threw NameError: name 'random' is not defined (bot.py:2)", "noImport", "random", 2],
    ["it threw ImportError: cannot import name 'choise' from 'random' (bot.py:2)", "attribute", "choise", 2],
    ["it threw IndexError: Cannot choose from an empty sequence (bot.py:3)", "empty", undefined, 3],
    [
      "it threw TypeError: list indices must be integers or slices, not str (bot.py:2)",
      "listIndex",
      undefined,
      2,
    ],
    ["Error: a bot in a browser is one file, and cannot import fs", "import", undefined, null],
    ["it took too long, and was stopped", "slow", undefined, null],
    ["its sandbox could not be started: it took too long", "sandbox", undefined, null],
    ["it threw ValueError: hungry (bot.py:2)", "unknown", undefined, 2],
    [
      "its sandbox could not be started: this code has hung too often in a call that cannot be interrupted",
      "slow",
      undefined,
      null,
    ],
    ["it could not be loaded: it took more than 10 seconds", "slow", undefined, null],
    ["it could not be loaded: SyntaxError: expected ':' (bot.py:1)", "colon", undefined, 1],
    ["it threw it exited with code 1 (bot.mjs:2)", "unknown", undefined, 2],
    ["it exited with code 3", "exit", undefined, null],
  ] as const)
    it(`is explained: ${fault}`, () => {
      const problem = explain(fault);
      assert.deepEqual([problem.cause, problem.values.name, problem.line], [cause, name, line]);
      assert.doesNotMatch(problem.original, /it threw|\(bot\./);
    });
});

describe("the workshop's tabs", () => {
  it("keep a lesson beside its game where there is room, and Run follows it until Game is opened", () => {
    const tabs = new TabChoice("lessons");
    const shown = () => [tabs.tab.value, tabs.showsCode.value, tabs.followsLesson.value];
    assert.deepEqual(shown(), ["lessons", true, true]);
    tabs.showGame(false);
    assert.deepEqual(shown(), ["lessons", false, true]);
    tabs.showGame(true);
    assert.deepEqual(shown(), ["details", false, true]);
    tabs.show("game");
    tabs.showGame(false);
    assert.deepEqual(shown(), ["details", false, false]);
  });
});

describe("a game that is watched as it is played", () => {
  it("shows each tick and the bot's notes before the end, and what the bot prints when it is asked again", async () => {
    const brains = [
      { name: "Easy", level: "easy" },
      { name: "Mine", language: "python", code: "" },
    ] as const;
    const game = new WatchedGame({ brains, settings, map: null, seed: 5 }, 1);
    const contenders = brains.map(({ name }) => ({ name, driver: levelDriver("normal") }));
    const seen = [];
    const rules = { settings, map: null, timeoutMs: 500, keepsReplays: true };
    const { performances } = await playGame(
      contenders,
      rules,
      { brains: [0, 1], seed: 5 },
      async (tick, journals) => {
        game.add(tick, journals);
        seen.push([
          game.checkedTicks,
          game.isChecked,
          game.lastTick,
          game.notes.seats.map(({ seat }) => seat),
        ]);
      },
    );
    assert.deepEqual(
      [seen[0], seen.at(-1)],
      [
        [1, false, 80, [1]],
        [80, true, 80, [1]],
      ],
    );
    assert.deepEqual(
      game.at(1000).snakes.map(({ score }) => score),
      performances.map(({ score }) => score),
    );
    const { answer } = game.notes.at(1, 7);
    game.showAsked({ tick: 7, printed: "new" });
    assert.deepEqual([game.notes.at(1, 7).printed, game.notes.at(1, 7).answer], ["new", answer]);
  });
});

describe("a person in the workshop", () => {
  it("moves only when the picture has come that far, and loses no tick to a press that cannot turn", async () => {
    const { match } = new OfflineMatch(createMatch(settings), seededPlacer(1));
    const view = viewOf(match, 0);
    const person = new Person();
    let answer;
    const moved = person.driver.move(view, 500).then((given) => (answer = given));
    person.turn(view.snakes[0].heading);
    person.turn("up");
    person.see(0.5);
    await new Promise(setImmediate);
    assert.equal(answer, undefined);
    person.see(0.9);
    assert.deepEqual(await moved, { direction: "up" });
  });
});
