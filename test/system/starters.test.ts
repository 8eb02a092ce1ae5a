import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { zmeika } from "../support/arena.ts";
import { useFolders } from "../support/folders.ts";

describe("the starter bots", () => {
  const folderWith = useFolders();

  it("speak the system's language, unless a flag asks for another", async () => {
    const cwd = folderWith({});
    const env = { ...process.env, LC_ALL: "ru_RU.UTF-8" };
    const { stdout } = await zmeika(["new", "ru", "--language", "python"], { cwd, env });
    assert.match(stdout, /^Создан файл ru.bot\.py/);
    assert.match(readFileSync(join(cwd, "ru/bot.py"), "utf8"), /^# Бот для Змейки/);
    // Only the commands, which are indented further, are left in English.
    assert.doesNotMatch(readFileSync(join(cwd, "ru/README.txt"), "utf8"), /^( {2})?[a-z]/im);
    assert.match((await zmeika(["new", "en", "--locale", "en"], { cwd, env })).stdout, /^Wrote/);
  });

  it("play the same moves in every language, among walls, hunters and a rival", async () => {
    const cwd = folderWith({});
    const compiled = {
      cpp: ["g++ -std=c++17 -Wall -Wextra -Werror bot.cpp -o bot", "./bot"],
      java: ["javac -encoding UTF-8 --release 11 Bot.java", "java Bot"],
      pascal: ["fpc -Sew -Cr bot.pas", "./bot"],
    };
    const brains = ["py", "mjs", "ts"].map((ending) => `examples/starters/bot.${ending}`);
    for (const [language, [compile, run]] of Object.entries(compiled)) {
      // The compilers must accept Russian comments too.
      await zmeika(["new", language, "--language", language, "--locale", "ru"], { cwd });
      execFileSync("sh", ["-c", compile], { cwd: join(cwd, language) });
      brains.push(`exec:cd '${join(cwd, language)}' && ${run}`);
    }
    const games: string[] = [];
    for (const brain of brains) {
      const replays = folderWith({});
      const flags = [
        "--map",
        "maze",
        "--hunters",
        "3",
        "--duration",
        "30",
        "--timeout",
        "9000",
        "--json",
        "--replays",
        replays,
      ];
      const { players } = JSON.parse(
        (await zmeika(["arena", brain, "easy", "--games", "1", ...flags])).stdout,
      );
      assert.ok(players[0].apples >= 3, `${brain}: ${players[0].apples}`);
      games.push(
        JSON.parse(readFileSync(join(replays, "seed-1-game-1.notes.json"), "utf8")).seats[0].answers,
      );
    }
    assert.doesNotMatch(games[0], /\./);
    assert.deepEqual(
      games,
      brains.map(() => games[0]),
    );
  });
});
