import assert from "node:assert/strict";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runCli, until } from "@zmeika/testkit";
import { arena } from "../support/arena.ts";

describe("zmeika arena", () => {
  it("plays two brains until it can name the stronger, the same on any number of threads", async () => {
    const decide = (...flags: string[]) =>
      arena("easy", "champion", "--decide", "--games", "200", "--budget", "20", ...flags);
    const alone = await decide("--threads", "1", "--json");
    const shared = await decide("--threads", "3", "--json");
    const { games, verdict } = JSON.parse(alone.stdout);
    assert.deepEqual([verdict, games < 100, shared.stdout], ["second", true, alone.stdout]);
    assert.match((await decide("--games", "4")).stdout, /not clear yet/);
  });

  let folder: string;
  before(() => (folder = mkdtempSync(join(tmpdir(), "zmeika-"))));
  after(() => rmSync(folder, { recursive: true }));
  const module = (name: string, source: string): string => {
    writeFileSync(join(folder, name), source);
    return join(folder, name);
  };

  it("repeats a seed on any number of threads, even for a brain with a memory and dice", async () => {
    const moody = module(
      "moody.mjs",
      `let calls = 0;
       export default () => ["up", "right", "down", "left"][Math.floor(calls++ / 7 + Math.random()) % 4];`,
    );
    const brains = ["champion", moody, "examples/opponents/rammer.mjs"];
    const run = (...flags: string[]) => arena(...brains, "--games", "3", "--json", ...flags);
    const [one, three, other] = await Promise.all([
      run("--threads", "1"),
      run("--threads", "3"),
      run("--seed", "2"),
    ]);
    assert.deepEqual(one.json(), three.json());
    assert.notDeepEqual(one.json(), other.json());
    assert.deepEqual(Object.keys(one.json()), ["games", "players"]);
    const { players } = one.json();
    assert.deepEqual(
      players.map(({ name }) => name),
      brains,
    );
    assert.deepEqual(Object.keys(players[0]), [
      "name",
      "wins",
      "draws",
      "apples",
      "crashes",
      "moves",
      "games",
      "tiedRaces",
      "tiedRacesTaken",
      "leadsLostToHeadOns",
      "applesLeftToMove",
    ]);
  });

  it("compares two brains against rivals, in games that differ only in those two", async () => {
    const dice = module("dice.mjs", `export default () => (Math.random() < 0.5 ? "up" : "left");`);
    const run = (...flags: string[]) =>
      arena(
        "--against",
        "easy",
        `New=${dice}`,
        `Old=${dice}`,
        "--against",
        "steady",
        "--games",
        "6",
        ...flags,
      );
    const [one, three, table, single] = await Promise.all([
      run("--json", "--threads", "1"),
      run("--json", "--threads", "3", "--decide"),
      run(),
      run("--game", "4"),
    ]);
    assert.equal(one.stdout, three.stdout);
    const [first, second] = one.json().players;
    assert.deepEqual({ ...first, name: "Old" }, second);
    assert.match(table.stdout, /New +Old +easy +steady\ngames +3 +3 +6 +6\n/);
    assert.match(table.stdout, /tied races taken( +\d+ of [1-9]\d*){4}\n/);
    assert.match(single.stdout, /\n +Old +easy +steady\n/);
  });

  it("rotates the seats, and keeps what a brain prints out of the JSON", async () => {
    const talker = module(
      "talker.mjs",
      `export default (view) => { if (view.tick === 0) console.log("seat", view.you); return "up"; };`,
    );
    const run = await arena(talker, "easy", "easy", "--games", "3", "--threads", "1", "--json");
    assert.equal(run.json().games, 3);
    assert.equal(run.stderr, "seat 1\nseat 2\nseat 3\n");
  });

  it("prints a table for the bot of the docs, which takes its apples by short paths", async () => {
    for (const file of ["examples/simple.mjs", "examples/simple.py"])
      assert.ok(readFileSync("docs/bots.md", "utf8").includes(readFileSync(file, "utf8")), file);
    const { stdout, stderr } = await arena("examples/simple.mjs", "--games", "2");
    assert.match(stdout, /95 % interval +34\.2-100\.0\n/);
    assert.ok(Number(/apples per match +(\S+)/.exec(stdout)?.[1]) >= 5, stdout);
    assert.match(stdout, /path \/ shortest +1\.[01]\d\d\n/);
    assert.match(stdout, /faults +0\n/);
    assert.equal(stderr, "");
  });

  it("charges each kind of fault one tick, and reports it", async () => {
    const faulty = module(
      "faulty.mjs",
      `const faults = {
         5: () => { throw new Error("no \\u001b[2Jidea"); },
         10: () => Promise.reject(Object.create(null)),
         15: () => () => "up",
         20: () => new Promise((resolve) => setTimeout(() => { setTimeout(resolve, 0, "up"); throw "stray"; })),
       };
       export default (view) => (faults[view.tick] ?? (() => "up"))();`,
    );
    const stalling = module(
      "stalling.mjs",
      `const faults = { 5: () => new Promise(() => {}), 10: () => { for (;;); }, 15: () => process.exit(3) };
       export default (view) => (faults[view.tick] ?? (() => "up"))();`,
    );
    const { code, stdout, stderr } = await arena(faulty, stalling, "--timeout", "1000");
    assert.equal(code, 0);
    assert.match(stdout, /faults +4 +3\n/);
    for (const report of [
      "once: it threw Error: no [2Jidea (faulty.mjs:2)",
      "once: it threw something that cannot be shown",
      "once: its answer was not a direction",
      "once: it threw stray",
      "2 times: it answered too late",
      "once: it exited with code 3",
    ])
      assert.ok(stderr.includes(report), `${report} in ${stderr}`);
  });

  it("plays CommonJS, written or compiled, and tells files of one name apart", async () => {
    mkdirSync(join(folder, "old one"));
    const written = module("old one/bot.cjs", `module.exports = () => "up";`);
    const compiled = module("bot.cjs", `exports.__esModule = true; exports.default = () => "up";`);
    const { stdout, stderr } = await arena(written, compiled);
    assert.equal(stderr, "");
    assert.match(stdout, /\n +old one\/bot\.cjs +zmeika-\w+\/bot\.cjs\n/);
  });

  it("says where a module threw, and what it answered", async () => {
    const { stderr } = await arena(
      module("my bot.mjs", "export default (view) =>\n view.no.such;"),
      module("my bot.cjs", "\n\nmodule.exports = () => JSON.parse('{');"),
      module("loud.mjs", `export default () => "UP";`),
    );
    assert.match(stderr, /TypeError.* \(my bot\.mjs:2\)\n/);
    assert.match(stderr, /SyntaxError.* \(my bot\.cjs:3\)\n/);
    assert.match(stderr, /not a direction: 'UP'\n/);
  });

  it("plays TypeScript, with imports as TypeScript writes them", async () => {
    module("ways.ts", `export enum Way { Up = "up" }`);
    module("same.ts", "export const same = <T,>(value: T): T => value;");
    const imports = `import type { View } from "zmeika"; import { Way } from "./ways.js"; import { same } from "./same";`;
    const { stderr } = await arena(
      module(
        "typed.ts",
        `${imports}\nexport default (view: View): string =>\n view.tick === 9 ? null!.x : same(Way.Up);`,
      ),
    );
    assert.match(stderr, /^typed\.ts went straight on once: it threw TypeError.* \(typed\.ts:3\)\n$/);
  });

  it("tells a brain its time and its lateness, charges one that is a little late only those ticks, and says that it is too slow", async () => {
    const slow = module(
      "slow.mjs",
      `export default async ({ tick, timeLimitMs, wasLate }) => {
         if (wasLate) console.log(tick, timeLimitMs);
         if (tick >= 10 && tick < 16) await new Promise((resolve) => setTimeout(resolve, timeLimitMs + 20));
         return "up";
       };`,
    );
    const { stdout, stderr } = await arena(`Snail=${slow}`, "--timeout", "700");
    assert.match(
      stdout,
      /faults +6\n\nSnail is too slow for live play at speed 8, which allows 87 ms per move/,
    );
    assert.deepEqual(
      stderr.match(/^\d+ 700$/gm),
      [11, 12, 13, 14, 15, 16].map((tick) => `${tick} 700`),
    );
  });

  it("prints the totals so far on Ctrl-C", async () => {
    const replays = join(folder, "so far");
    const run = runCli([
      "arena",
      "easy",
      "normal",
      "--games",
      "100000",
      "--duration",
      "10",
      "--replays",
      replays,
    ]);
    await until(() => existsSync(replays) && readdirSync(replays).length > 4);
    assert.equal(await run.stop(), 130);
    assert.match(run.output(), /^(\d+) games of 10 s[^]*win rate[^]*Stopped after \1 of 100000 games/m);
  });

  it("backs off from a brain that always hangs", async () => {
    const stuck = module("stuck.mjs", "export default () => { for (;;); };");
    const { stdout, stderr } = await arena(stuck, "--timeout", "10", "--games", "2", "--threads", "1");
    assert.match(stdout, /faults +160\n/);
    assert.match(stderr, / 7 times: it answered too late/);
  });

  it("refuses bad brains and values in one line", async () => {
    const cases: [string[], RegExp][] = [
      [["nobody"], /There is no brain nobody/],
      [[module("typo.mjs", "\nexport default (")], /SyntaxError.*\(typo\.mjs:2\)/],
      [[module("typo.ts", "\n\nconst a: = 1;")], /SyntaxError.*\(typo\.ts:3\)/],
      [[module("typo.cjs", "\n)")], /Cannot load the brain .*SyntaxError.*\(typo\.cjs:2\)/],
      [[module("early.mjs", "\nnull.x")], /Cannot load the brain .*\(early\.mjs:2\)/],
      [[folder], /has no bot\.py, bot\.mjs/],
      [[module("number.mjs", "export default 1")], /default export must be a function/],
      [[module("quitter.mjs", "process.exit(0)")], /Cannot load the brain .*exited/],
      [["easy", "--decide"], /--decide compares two brains/],
      [["easy", "--size", "9x20"], /width must be a whole number from 10 to 100/],
      [["easy", "--speed", "fast"], /--speed.*must be a whole number from 2 to 30/],
      [Array(5).fill("easy"), /at most 4 brains, but you gave 5\. For more brains, use zmeika tournament/],
    ];
    for (const [args, message] of cases) {
      const { code, stdout, stderr } = await arena(...args);
      assert.match(stderr, message);
      assert.deepEqual([code, stdout, stderr.trim().split("\n").length], [1, "", 1]);
    }
  });
});
