import assert from "node:assert/strict";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runCli, until } from "@zmeika/testkit";
import { zmeika } from "../support/arena.ts";
import { python } from "../support/bots.ts";
import { useFolders } from "../support/folders.ts";

const SHORT = ["--duration", "10", "--size", "11x11", "--timeout", "30000"];
const [SIMPLE_JS, SIMPLE_PY] = ["mjs", "py"].map((ending) =>
  readFileSync(`examples/simple.${ending}`, "utf8"),
);

describe("zmeika tournament", () => {
  const folderWith = useFolders();
  let cache = "";
  beforeEach(() => (cache = folderWith({})));
  const tournament = async (...args: string[]) => {
    const run = await zmeika(["tournament", ...SHORT, ...args], {
      env: { ...process.env, XDG_CACHE_HOME: cache },
    });
    return { ...run, standings: () => JSON.parse(run.stdout).standings };
  };

  it("plays a club's folder, in which those that do not start forfeit, and writes its files", async () => {
    const club = folderWith({
      "ann.py": SIMPLE_PY,
      "=bob<script>/bot.mjs": SIMPLE_JS,
      "cid.mjs": "export default (",
      "dee/notes.txt": "",
      "eve.ts": 'export default (): string => "up";',
      "_shared.py": "",
      "README.md": "",
    });
    const out = join(club, "results");
    const run = await tournament(club, "--games", "2", "--json", "--out", out);
    const standings = run.standings();
    const lowest = standings
      .slice(2)
      .map(({ name, points, games, wins, draws, faults }) => ({ name, points, games, wins, draws, faults }));
    assert.deepEqual(lowest, [
      { name: "eve", points: 4, games: 8, wins: 4, draws: 0, faults: 0 },
      { name: "cid", points: 0, games: 8, wins: 0, draws: 0, faults: 8 },
      { name: "dee", points: 0, games: 8, wins: 0, draws: 0, faults: 8 },
    ]);
    assert.equal(standings[0].points + standings[1].points, 14);
    assert.match(
      run.stderr,
      /README\.md is left out[^]*cid forfeits\. .*SyntaxError.*\(cid\.mjs:1\)\ndee forfeits\. The folder dee has no bot\.py/,
    );

    const read = (name: string) => readFileSync(join(out, name), "utf8");
    assert.match(read("standings.csv"), /^\ufeff"place","name"[^]*,"'=bob<script>",/);
    assert.equal(read("games.csv").trim().split("\r\n").length, 41);
    assert.ok(!read("index.html").includes("bob<") && !read("index.html").includes(club));
    const games = readdirSync(join(out, "games"))
      .filter((name) => /^game-\d+\.json$/.test(name))
      .map((name) => JSON.parse(read(`games/${name}`)));
    const played = games.filter(({ replay }) => replay);
    assert.deepEqual([games.length, played.length], [20, 6]);
    for (const { replay, players } of played)
      assert.deepEqual(
        JSON.parse(read(`games/${replay}`)).players.map(({ name, score }) => [name, score]),
        players.map(({ name, score }) => [name, score]),
      );

    const again = await tournament(club, "--games", "2", "--json", "--out", out, "--threads", "1");
    assert.equal(again.stdout, run.stdout);
    assert.match(
      (await tournament(club, "--games", "4", "--out", out)).stderr,
      /holds a tournament with other entrants or settings/,
    );
    assert.equal((await tournament("easy", "normal", "--games", "1", "--out", out, "--restart")).code, 0);
    assert.deepEqual(readdirSync(join(out, "games")), [
      "game-1.js",
      "game-1.json",
      "game-1.notes.json",
      "game-1.zmeika",
    ]);
  });

  it("plays Swiss rounds at tables of three, and a final", async () => {
    const brains = ["easy", "easy", "steady", "normal", "Top=expert"];
    const { stdout } = await tournament(
      ...brains,
      "--format",
      "swiss",
      "--seats",
      "3",
      "--rounds",
      "2",
      "--final",
      "3",
    );
    assert.match(stdout, /^2 Swiss rounds of 5: \d+ games/);
    assert.match(stdout, /easy \(2\) +\d/);
    assert.equal(/^1 +(.*?) {2}/m.exec(stdout)?.[1], /Knockout round 2: .*, won by (.*)/.exec(stdout)?.[1]);
  });

  for (const withSite of [false, true]) {
    it(`prints the standings so far on Ctrl-C, and goes on from there ${withSite ? "with" : "without"} --out`, async () => {
      // It notes each game that it begins, and waits in its fourth for as long as the gate is there.
      const gated = python(
        'if tick == 1:\n    open("games.log", "a").write("x")\n    while os.path.getsize("games.log") == 4 and os.path.exists(".gate"): time.sleep(0.05)\nprint("up")',
      );
      const club = folderWith({
        "ann/bot.py": gated,
        "ann/.gate": "",
        "bob.mjs": SIMPLE_JS,
        "cid.py": SIMPLE_PY,
      });
      const begun = () =>
        existsSync(join(club, "ann/games.log")) ? readFileSync(join(club, "ann/games.log")).length : 0;
      const args = [
        club,
        "--trust",
        "--threads",
        "1",
        "--json",
        ...(withSite ? ["--out", folderWith({})] : []),
      ];
      const first = runCli(["tournament", ...SHORT, ...args], { XDG_CACHE_HOME: cache });
      await until(() => begun() === 4);
      assert.equal(await first.stop(), 130);
      assert.match(
        first.output(),
        /"name":"ann","points":[\d.]+,"games":3,[^]*"unfinished":true[^]*Stopped after 7 of 12 games/,
      );

      rmSync(join(club, "ann/.gate"));
      const rest = await tournament(...args);
      assert.deepEqual([rest.code, begun()], [0, 9]);
      assert.equal(rest.stdout, (await tournament(...args)).stdout);
      assert.equal(begun(), 17);
    });
  }

  it("goes on under the old rules with a run that an earlier version began", async () => {
    const out = folderWith({});
    cpSync(new URL("../fixtures/stopped-tournament", import.meta.url), out, { recursive: true });
    const brains = ["easy", "steady", "normal", "Zed=easy", "Abe=steady"];
    const args = [
      "tournament",
      ...brains,
      "--format",
      "swiss",
      "--games",
      "2",
      "--duration",
      "600",
      "--size",
      "11x11",
      "--out",
      out,
    ];
    assert.match((await zmeika([...args, "--stall-limit", "8"])).stderr, /other entrants or settings/);
    assert.match((await zmeika(args)).stderr, /that version's rules[^]*of which 3 games are kept/);
    const read = (name: string) => JSON.parse(readFileSync(join(out, "games", name), "utf8"));
    assert.deepEqual(
      [read("game-03.json").players.map(({ name }) => name), read("game-16.zmeika").settings.stallLimit],
      [["normal", "Zed"], 0],
    );
  });

  it("has no rematch in a Swiss of six, and the same results in whatever order the entrants are given", async () => {
    const brains = ["A=easy", "B=easy", "C=steady", "D=steady", "E=normal", "F=normal"];
    const flags = ["--format", "swiss", "--games", "1", "--seed", "2", "--final", "4", "--third-place"];
    const out = folderWith({});
    const { stdout } = await tournament(...brains, ...flags, "--out", out);
    const met = readdirSync(join(out, "games"))
      .filter((name) => /^game-\d+\.json$/.test(name))
      .map((name) => JSON.parse(readFileSync(join(out, "games", name), "utf8")))
      .filter(({ stage }) => stage === "league")
      .map(({ players }) =>
        players
          .map(({ name }) => name)
          .sort()
          .join(),
      );
    assert.equal(new Set(met).size, 15);
    assert.match(stdout, /apples\/min +path\/shortest +crashes[^]*For third place: /);
    assert.equal((await tournament(...brains.toReversed(), ...flags)).stdout, stdout);
  });

  it("plays again, after a stop, the games of an entrant that has changed", async () => {
    const club = folderWith({
      "ann.py": python('if tick == 1: open("begun", "w"); time.sleep(60)\nprint("up")'),
      "bob.mjs": SIMPLE_JS,
      "cid/bot.mjs": 'export { default } from "./lib/way.mjs";',
      "cid/lib/way.mjs": 'export default () => "up";',
    });
    const first = runCli(["tournament", ...SHORT, club, "--trust", "--threads", "1"], {
      XDG_CACHE_HOME: cache,
    });
    await until(() => existsSync(join(club, "begun")));
    await first.stop();
    rmSync(join(club, "begun"));
    writeFileSync(join(club, "ann.py"), SIMPLE_PY);
    writeFileSync(join(club, "cid/lib/way.mjs"), "export default () => null;");
    const rest = await tournament(club, "--json");
    assert.equal(rest.standings().find(({ name }) => name === "cid").faults, 8 * 80);
  });

  it("refuses what it cannot do in one line, and overwrites nothing", async () => {
    const site = folderWith({ "index.html": "mine" });
    for (const [args, message] of [
      [["easy"], /easy is not a folder/],
      [[folderWith({ "ann.py": "" })], /takes 2 to 64 entrants, and this has 1/],
      [Array(65).fill("easy"), /this has 65/],
      [["easy", "normal", "--rounds", "3"], /--rounds needs --format swiss/],
      [["easy", "normal", "--final", "4"], /--final 4 needs at least 4 entrants/],
      [["easy", "normal", "--out", site], /index\.html exists already/],
    ] as const) {
      const { code, stderr } = await tournament(...args);
      assert.match(stderr, message);
      assert.deepEqual([code, stderr.trim().split("\n").length], [1, 1]);
    }
  });
});
