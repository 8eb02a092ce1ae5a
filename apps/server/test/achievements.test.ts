import assert from "node:assert/strict";
import { isLevel } from "@zmeika/brains";
import { ACHIEVEMENT_IDS, ACHIEVEMENTS, gameKindOf, kindFromKey, kindKey } from "@zmeika/protocol";
import { CLASSIC, type Settings, shippedMaps, STANDARD_OFFER } from "@zmeika/rules";
import { achievementsOf, countedKindOf, type Performance } from "../src/features/records/judge.ts";
import type { SeatRow } from "../src/platform/records/tables.ts";

const { defaults } = STANDARD_OFFER;
const seat = (changes: Partial<SeatRow>) =>
  ({ kind: "person", place: 2, score: 5, apples: 5, crashes: 0, has_left: 0, ...changes }) as SeatRow;
const bot = (level: string, changes: Partial<SeatRow> = {}) =>
  seat({ kind: "server-bot", player: level, ...changes });
const winner = (changes: Partial<SeatRow> = {}) => seat({ place: 1, score: 6, apples: 6, ...changes });
const under = (changes: Partial<Settings>) => ({ settings: { ...defaults, ...changes } });

function win(changes: Partial<Performance> = {}): Performance {
  const match = { settings: defaults, map: "", reason: "time", isAgainstStrangers: false };
  return { ...match, own: winner(), rivals: [bot("normal")], ...changes };
}

describe("achievements", () => {
  it("name only levels and maps that exist", () => {
    for (const { needs } of Object.values(ACHIEVEMENTS)) {
      assert.ok(needs.beat === undefined || isLevel(needs.beat), needs.beat);
      assert.ok(needs.map === undefined || shippedMaps().some(({ name }) => name === needs.map), needs.map);
    }
  });

  const levels = ["beat-easy", "beat-steady", "beat-normal"];
  const classic = { settings: CLASSIC, reason: "crashed", rivals: [] };
  const earning: [Partial<Performance>, string[]][] = [
    [{}, levels],
    [{ rivals: [bot("easy"), bot("champion")] }, [...levels, "beat-expert", "beat-champion"]],
    [{ own: winner({ crashes: 1 }) }, [...levels, "comeback"]],
    [{ own: winner({ apples: 15 }) }, [...levels, "far-ahead"]],
    [{ rivals: Array(3).fill(bot("normal")) }, [...levels, "one-against-three"]],
    [{ rivals: [bot("normal"), bot("normal"), bot("easy")] }, levels],
    [under({ speed: 12 }), [...levels, "lightning"]],
    [{ map: "pillars" }, [...levels, "pillars"]],
    [{ map: "maze", ...under({ hunters: 2 }) }, ["maze"]],
    [{ own: seat({ score: 10 }), ...under({ hunters: 2 }) }, ["no-crash", "never-caught"]],
    [{ own: seat({ score: 36 }) }, ["no-crash", "harvest"]],
    [{ own: seat({ score: 36 }), ...under({ speed: 9 }) }, ["no-crash"]],
    [{ own: seat({ score: 40 }), ...under({ duration: 300 }) }, ["no-crash", "marathon"]],
    [{ rivals: [seat({})], isAgainstStrangers: true }, ["rated-win"]],
    [{ ...classic, own: seat({ score: 49 }) }, ["classic-25"]],
    [{ ...classic, own: seat({ score: 200 }) }, ["classic-25", "classic-50", "classic-100", "classic-200"]],
  ];

  it("are each earned by what their words say, and by no less", () => {
    for (const [changes, ids] of earning) assert.deepEqual(achievementsOf(win(changes)), ids);
    assert.deepEqual(new Set(earning.flatMap(([, ids]) => ids)), new Set(ACHIEVEMENT_IDS));
  });

  const cheap: Record<string, Partial<Performance>> = {
    "a ten-second game": under({ duration: 10 }),
    "a slow game": under({ speed: 2 }),
    "a tiny field": under({ width: 10 }),
    "a field too large to meet on": under({ height: 100 }),
    "an apple that can be guarded": under({ stallLimit: 0 }),
    "a drawn map": { map: "0".repeat(24) },
    "a game alone": { ...under({ players: 1 }), rivals: [] },
    "a rival who left": { rivals: [bot("normal"), bot("normal", { has_left: 1 })] },
    "an interrupted match": { reason: "interrupted" },
    "a second tab": { rivals: [seat({})] },
    "a second tab that hinders the bot": { rivals: [bot("champion"), seat({})] },
    "a stranger who did not play": { rivals: [seat({ apples: 0 })], isAgainstStrangers: true },
    "a bot that had no time to think": {
      own: winner(),
      rivals: [bot("champion", { apples: 1, crashes: 49 })],
    },
    "one lucky apple": { own: winner({ score: 1 }) },
    "a draw": { own: winner(), rivals: [bot("normal", { place: 1 })] },
  };
  for (const [what, changes] of Object.entries(cheap))
    it(`are not earned by ${what}`, () =>
      assert.deepEqual(achievementsOf(win({ own: winner({ score: 99, apples: 99 }), ...changes })), []));
});

describe("a kind of game", () => {
  const keyOf = (changes: Partial<Performance>) => kindKey(countedKindOf(win(changes)));

  it("depends on the field, the clock, the rivals and who steers, and not on minor settings or seats", () => {
    const others = [
      ...["width", "height", "players", "duration", "speed", "hunters"].map((name) => under({ [name]: 3 })),
      ...[
        { map: "maze" },
        { rivals: [bot("easy")] },
        { rivals: [seat({})] },
        { own: winner({ kind: "bot" }) },
      ],
    ];
    assert.equal(new Set([{}, ...others].map(keyOf)).size, others.length + 1);
    assert.equal(keyOf(under({ respawnPause: 0, headStart: 0, stallLimit: 0 })), keyOf({}));
    assert.equal(keyOf({ rivals: [bot("easy"), seat({})] }), keyOf({ rivals: [seat({}), bot("easy")] }));
  });

  it("comes back whole from its key", () => {
    const kind = gameKindOf(defaults, 'a "map"', ["easy", null], true);
    assert.deepEqual(kindFromKey(kindKey(kind)), kind);
  });

  it("takes no score from a player who left, except in classic Snake", () => {
    const own = seat({ has_left: 1 });
    assert.equal(countedKindOf(win({ own })), null);
    assert.equal(countedKindOf(win({ own, settings: CLASSIC, rivals: [] })).classic, true);
  });
});
