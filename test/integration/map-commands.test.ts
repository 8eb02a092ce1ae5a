import assert from "node:assert/strict";
import { GameServer } from "@zmeika/client";
import { readMap } from "@zmeika/rules";
import { runCli, spawnServer, until } from "@zmeika/testkit";
import { useFolders } from "../support/folders.ts";
import { squareMap } from "../support/maps.ts";

async function run(...args: string[]) {
  const command = runCli(args);
  return { code: await command.exited, output: command.output() };
}

describe("maps on the command line", () => {
  const folderOf = useFolders();

  it("draws a shipped map", async () => {
    const { code, output } = await run("map", "small-maze");
    assert.equal(code, 0);
    assert.match(output, /small-maze, 12 × 12 cells[^]*Matches: yes.*2 hunter starts/);
  });

  it("stops `map` and `serve` at an unusable one, with its place", async () => {
    const folder = folderOf({ "bad.txt": "S..\n.?." });
    for (const args of [
      ["map", `${folder}/bad.txt`],
      ["serve", "--port", "0", "--maps", folder],
    ]) {
      const { code, output } = await run(...args);
      assert.equal(code, 1);
      assert.match(output, /^zmeika: .*bad\.txt:2:2: "\?"/m);
    }
  });

  it("draws the start positions that it refuses a map for", async () => {
    const folder = folderOf({
      "blocked.txt": squareMap(11)
        .replace("S", ".")
        .replace(/(\n.*\n\.)\./, "$1X"),
    });
    for (const command of [["map"], ["bot", "--map"], ["arena", "easy", "--map"]]) {
      const { code, output } = await run(...command, `${folder}/blocked.txt`);
      assert.equal(code, 1);
      assert.match(output, /seat 1 is not free[^]*\n# o ! 1 \. \. \. \. \. 3 \. \. #\n[^]*! blocked start/);
    }
  });

  it("posts a bot's map, on which a player with the same file then meets it", async () => {
    const server = await spawnServer();
    const file = `${folderOf({ "own.txt": squareMap(13) })}/own.txt`;
    const bot = runCli(["bot", "--server", server.origin, "--map", file]);
    try {
      const [, id] = await until(() => /Joined game (\S+)/.exec(bot.output()));
      const session = await new GameServer(server.origin).playOnMap(readMap(squareMap(13), "mine"));
      await session.leave();
      assert.equal(session.id, id);
    } finally {
      await bot.stop();
      await server.stop();
    }
  });

  it("serves the operator's own", async () => {
    const server = await spawnServer([], { ZMEIKA_MAPS: folderOf({ "мой сад.txt": "S+....\n.....X" }) });
    try {
      const session = await new GameServer(server.origin).create("world", { map: "мой сад" });
      assert.equal(session.game.map.text, "S+....\n.....X");
      await session.leave();
    } finally {
      await server.stop();
    }
  });

  it("plays the arena among walls and hunters", async () => {
    const brain = `${folderOf({ "ahead.cjs": 'module.exports = () => "right";' })}/ahead.cjs`;
    const { output } = await run(
      "arena",
      brain,
      "--map",
      "small-maze",
      "--hunters",
      "4",
      "--games",
      "1",
      "--duration",
      "30",
    );
    assert.match(output, /on small-maze \(12x12\) with 4 hunters/);
    assert.match(output, /hunter, total +[1-9]/);
  });

  it("refuses arena settings that make no sense", async () => {
    const refusals: [string[], RegExp][] = [
      [["--map", "maze", "--size", "11"], /cannot be used with/],
      [["--duration", "0x10"], /--duration.*whole number from 10 to 3600/],
    ];
    for (const [flags, message] of refusals) {
      const { code, output } = await run("arena", "easy", ...flags);
      assert.equal(code, 1);
      assert.match(output, message);
    }
  });
});
