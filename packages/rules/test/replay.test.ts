import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  type Match,
  MAX_REPLAY_BYTES,
  parseReplay,
  ReplayIndex,
  settingsOnMap,
  shippedMaps,
} from "@zmeika/rules";
import fc from "fast-check";
import { chooseSettings } from "../src/match/settings.ts";
import { versionFor } from "../src/replay/replay.ts";
import { recordedPlay } from "./recorded-play.ts";

const VERSION_1 = readFileSync(new URL("fixtures/version-1.zmeika", import.meta.url), "utf8");
const open = (text: string) => new ReplayIndex(parseReplay(text));
const withoutTurns = (match: Match) => ({
  ...match,
  snakes: match.snakes.map((snake) => ({ ...snake, turns: [] })),
});

function edited(edit: (replay: ReturnType<typeof JSON.parse>) => void) {
  const replay = JSON.parse(VERSION_1);
  edit(replay);
  return JSON.stringify(replay);
}

describe("a replay", () => {
  it("gives back every tick of its match, on maps, with hunters, lost connections and departures", () => {
    const anyMap = fc.constantFrom(null, ...shippedMaps().slice(0, 4));
    fc.assert(
      fc.property(
        anyMap,
        fc.integer({ min: 1, max: 4 }),
        fc.nat(2),
        fc.nat(),
        fc.constantFrom(1, 32),
        (map, players, hunters, seed, stallLimit) => {
          const { text, states } = recordedPlay(
            settingsOnMap({ players, hunters, stallLimit, duration: 20 }, map),
            map,
            seed,
          );
          const index = open(text);
          assert.equal(index.lastTick, states.length - 1);
          for (const tick of [0, 1, 31, 32, 33, 100, index.lastTick].filter(
            (each) => each <= index.lastTick,
          )) {
            assert.deepEqual(withoutTurns(index.at(tick)), withoutTurns(states[tick]));
          }
        },
      ),
      { seed: 2567, numRuns: 40 },
    );
  });

  it("of version 1 opens whole", () => {
    const index = open(VERSION_1);
    const { map, outcome, snakes } = index.at(index.lastTick);
    const fates = snakes.map(({ seat, score, apples, crashes, left }) =>
      [index.players[seat].name, score, apples, crashes, left].join(" "),
    );
    assert.deepEqual(
      [map?.name, index.lastTick, outcome, ...fates],
      [
        "pillars",
        240,
        { reason: "time", winners: [1] },
        "Ann 0 6 3 false",
        "Боря 3 6 4 false",
        "Cat 0 2 3 true",
        "Dan 0 7 3 false",
      ],
    );
  });

  it("with hunters opens whole, in version 1 without a head start and in version 2 with one", () => {
    const opened = ["version-1-hunters", "version-2"].map((name) => {
      const index = open(readFileSync(new URL(`fixtures/${name}.zmeika`, import.meta.url), "utf8"));
      return [index.at(0).hunters[0].restingFor, index.lastTick];
    });
    assert.deepEqual(opened, [
      [0, 80],
      [24, 80],
    ]);
  });

  it("is of version 2 only if a head start makes a difference", () => {
    const choices = [{}, { hunters: 1, headStart: 0 }, { hunters: 1 }];
    assert.deepEqual(
      choices.map((choice) => versionFor(chooseSettings(choice), false)),
      [1, 1, 2],
    );
  });

  it("is of version 3 only if an apple moved, and else plays the same without the stall limit", () => {
    const versions = Array.from({ length: 12 }, (_, seed) => {
      const replay = parseReplay(
        recordedPlay(chooseSettings({ stallLimit: 2, duration: 20 }), null, seed).text,
      );
      const withoutLimit = () =>
        new ReplayIndex({ ...replay, settings: { ...replay.settings, stallLimit: 0 } });
      const { events } = new ReplayIndex(replay);
      const hasMoved = replay.apples.length > events.filter(({ type }) => type === "apple").length;
      assert.equal(replay.version, hasMoved ? 3 : 1);
      if (!hasMoved) assert.deepEqual(withoutLimit().events, events);
      return replay.version;
    });
    assert.deepEqual(new Set(versions), new Set([1, 3]));
  });

  it("of version 3 opens whole, with the countdown of an apple that moves", () => {
    const index = open(readFileSync(new URL("fixtures/version-3.zmeika", import.meta.url), "utf8"));
    const last = index.at(224);
    const moved = index.at(225);
    assert.deepEqual(
      [last.appleMovesIn, last.apple, moved.appleMovesIn, moved.apple, index.lastTick],
      [1, { x: 12, y: 6 }, null, { x: 9, y: 5 }, 240],
    );
  });

  it("can be watched as far as it has been checked, and shows its damage when the check gets there", () => {
    const index = new ReplayIndex(parseReplay(edited((replay) => replay.players[1].score++)), () => true);
    assert.deepEqual([index.isChecked, index.at(200).tick], [false, 32]);
    index.check(() => true);
    assert.deepEqual(index.at(200), open(VERSION_1).at(64));
    assert.throws(() => index.check(() => false), { kind: "damaged" });
  });

  it("opens after an editor has indented it and added CRLF and a byte-order mark", () => {
    const saved = `\ufeff${JSON.stringify(JSON.parse(VERSION_1), null, 2).replaceAll("\n", "\r\n")}`;
    assert.deepEqual(open(saved).events, open(VERSION_1).events);
  });

  for (const [name, text, kind] of [
    ["cut short", VERSION_1.slice(0, 500), "truncated"],
    ["empty", "", "truncated"],
    ["too large", " ".repeat(MAX_REPLAY_BYTES + 1), "oversized"],
    ["some other JSON", '{"name":"zmeika"}', "foreign"],
    ["not JSON", "\u0089PNG", "foreign"],
    ["from a later version", edited((replay) => (replay.version = 5)), "newer"],
    [
      "with a name that would steer a terminal",
      edited((replay) => (replay.players[0].name = "\u001b[2J")),
      "damaged",
    ],
    [
      "with a huge field",
      edited((replay) => Object.assign(replay, { map: null, settings: { ...replay.settings, width: 1e9 } })),
      "damaged",
    ],
    ["with an apple in a wall", edited((replay) => (replay.apples[0][1] = [4, 4])), "damaged"],
    ["with a player missing", edited((replay) => replay.players.pop()), "damaged"],
    ["with a forged score", edited((replay) => replay.players[0].score++), "damaged"],
  ]) {
    it(`is refused when it is ${name}`, () => assert.throws(() => open(text), { name: "ReplayError", kind }));
  }
});
