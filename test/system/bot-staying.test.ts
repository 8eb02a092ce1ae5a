import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { GameServer } from "@zmeika/client";
import { runCli, spawnServer, until } from "@zmeika/testkit";
import { zmeika } from "../support/arena.ts";
import { python } from "../support/bots.ts";
import { useFolders } from "../support/folders.ts";

describe("zmeika bot, left to itself", () => {
  const folderWith = useFolders();
  const running: { stop(): Promise<unknown> }[] = [];
  const keep = <Each extends (typeof running)[number]>(each: Each): Each => (running.push(each), each);
  afterEach(() => Promise.all(running.splice(0).map((each) => each.stop())));
  const links = (bot: { output(): string }) =>
    [...bot.output().matchAll(/Its link is \S+#\/\w+\/(\S+)/g)].map(([, id]) => id);

  it("opens a game with its settings, and another after an idle close and after a restart", async () => {
    const first = keep(await spawnServer(["--max-idle-seconds", "2"]));
    const bot = keep(
      runCli([
        "bot",
        "--server",
        first.origin,
        "--players",
        "3",
        "--map",
        "pillars",
        "--speed",
        "5",
        "--private",
        "--place",
        "lake",
        "--forever",
      ]),
    );
    await until(() => new Set(links(bot)).size > 1);
    assert.match(bot.output(), /nothing happened in it for too long.* The bot keeps trying/);

    first.child.kill("SIGTERM");
    await first.exited;
    const before = links(bot).length;
    const second = keep(await spawnServer(["--port", new URL(first.origin).port]));
    const guest = await new GameServer(second.origin).join("match", await until(() => links(bot)[before]));
    const { match, players, private: isPrivate, place } = guest.game;
    assert.deepEqual(
      [match.settings.players, match.settings.speed, match.map?.name, isPrivate, place, players.length],
      [3, 5, "pillars", true, "lake", 2],
    );
    await guest.leave();
    assert.equal(await bot.stop(), 0);
  });

  it("gives up on what no waiting can mend", async () => {
    const { origin } = keep(await spawnServer());
    assert.equal(await runCli(["bot", "--server", origin, "--forever", "--map", "nowhere"]).exited, 1);
    assert.equal(await runCli(["bot", "--server", origin, "--forever", "--room", "nowhere"]).exited, 1);
  });

  it("says its own name and result beside a namesake, and saves the views that its program had", async () => {
    const { origin } = keep(await spawnServer(["--duration", "10"]));
    const folder = folderWith({ "bot.py": python('print(line, end="", file=sys.stderr)\nprint("up")') });
    const loser = keep(
      runCli(["bot", "--server", origin, "--create", "--brain", `Ann=${folder}`, "--replays", folder]),
    );
    const winner = keep(
      runCli(["bot", "--server", origin, "--name", "Ann", "--room", await until(() => links(loser)[0])]),
    );
    assert.deepEqual(await Promise.all([loser.exited, winner.exited]), [0, 0]);
    assert.match(loser.output(), /Game 1 of 1: Ann lost on points\. Ann 2: \d+, Ann: 0\./);
    assert.match(winner.output(), /Game 1 of 1: Ann 2 won on points\./);

    const replay = join(
      folder,
      readdirSync(folder).find((name) => name.endsWith(".zmeika")),
    );
    const seen = loser
      .output()
      .match(/^\{"mode".*$/gm)
      .at(20);
    assert.equal(
      (await zmeika(["view", replay, "--tick", String(JSON.parse(seen).tick)])).stdout,
      `${seen}\n`,
    );
  });

  it("is refused a world if it plays only matches", async () => {
    const { code, stderr } = await zmeika([
      "bot",
      "--server",
      keep(await spawnServer()).origin,
      "--world",
      "Yard",
      "--brain",
      "examples/simple.py",
    ]);
    assert.match(stderr, /in a world, where the view differs from the view in a match: .*KeyError/);
    assert.equal(code, 1);
  });

  it("plays a world with a program and with a module", async () => {
    const { origin } = keep(await spawnServer());
    const folder = folderWith({
      "walker.py": python(
        'print("head", view["you"]["head"]["x"], view["map"]["text"].count("S"), file=sys.stderr)\nprint("right strike")',
      ),
      "walker.mjs": `export default ({ you, mode }) => { console.log("head", you.head.x, +(mode === "world")); return { direction: "left" }; };`,
    });
    const bots = ["py", "mjs"].map((ending) =>
      keep(
        runCli(["bot", "--server", origin, "--world", "Yard", "--brain", join(folder, `walker.${ending}`)]),
      ),
    );
    await until(() => bots.every((bot) => new Set(bot.output().match(/^head \d+ 1$/gm)).size > 1));
    assert.equal(links(bots[0])[0], links(bots[1])[0]);
  });
});
