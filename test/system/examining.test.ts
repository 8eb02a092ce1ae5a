import assert from "node:assert/strict";
import { once } from "node:events";
import { copyFileSync, createReadStream, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import type { Review } from "@zmeika/brains/review";
import { Notes } from "@zmeika/client";
import { parseReplay } from "@zmeika/rules";
import { SHORT_RUN, zmeika } from "../support/arena.ts";
import { python } from "../support/bots.ts";
import { folderWith } from "../support/folders.ts";

const REPLAY = "replays/seed-1-game-2.zmeika";

describe("finding out why a game was lost", () => {
  let cwd = "";
  const run = (...args: string[]) => zmeika(args, { cwd });
  const read = (file: string) => readFileSync(join(cwd, file), "utf8");
  const play = (...flags: string[]) =>
    run(
      "arena",
      ...SHORT_RUN,
      "ann/bot.mjs",
      "bob/bot.mjs",
      "Cid=cid.py",
      "--games",
      "2",
      "--timeout",
      "9000",
      ...flags,
    );

  before(async () => {
    cwd = folderWith({
      "ann/bot.mjs": `export default (view) => { console.log(JSON.stringify(view)); return ["up", "left", "down"][Math.floor(3 * Math.random())]; };`,
      "bob/bot.mjs": `export default ({ tick }) => { if (tick === 7) { console.log(new Error().stack); null.x; } return "up"; };`,
      "cid.py": python('print("at", tick, file=sys.stderr)\nprint("down")'),
    });
    assert.equal((await play("--replays", "replays")).code, 0);
  });

  it("keeps names, prints, times and faults by tick, without the bots' folder", () => {
    const replay = parseReplay(read(REPLAY));
    const text = read("replays/seed-1-game-2.notes.json");
    const notes = new Notes(text, replay);
    assert.deepEqual(
      replay.players.map(({ name }) => name),
      ["Cid", "ann/bot.mjs", "bob/bot.mjs"],
    );
    const { printed, answer, ms } = notes.at(0, 31);
    assert.deepEqual([printed, answer, ms >= 0 && ms !== null], ["at 31", "down", true]);
    assert.deepEqual(notes.faults, [{ seat: 2, tick: 7 }]);
    assert.match(notes.at(2, 7).printed, /\(bot\.mjs:1:/);
    assert.ok(!text.includes(cwd));
    assert.throws(() => new Notes(read("replays/seed-1-game-1.notes.json"), replay), /to another match/);
  });

  it("keeps the values of the champion's moves in the notes, and off the screen", async () => {
    const { stderr } = await run(
      "arena",
      ...SHORT_RUN,
      "champion",
      "easy",
      "--games",
      "1",
      "--replays",
      "own",
    );
    const notes = new Notes(
      read("own/seed-1-game-1.notes.json"),
      parseReplay(read("own/seed-1-game-1.zmeika")),
    );
    const { printed, answer } = notes.at(0, 0);
    assert.ok(printed.startsWith("Values in apples: ") && printed.includes(answer), printed);
    assert.ok(!stderr.includes("Values"));
    const asked = await run("ask", "champion", "own/seed-1-game-1.zmeika", "--seat", "1", "--tick", "0");
    assert.deepEqual([asked.stdout.trim(), asked.stderr.trim()], [answer, printed]);
  });

  it("prints the exact view that a seat had, from a file or a URL, and runs a brain on it", async () => {
    const notes = new Notes(read("replays/seed-1-game-2.notes.json"), parseReplay(read(REPLAY)));
    const { printed, answer } = notes.at(1, 40);
    const server = createServer((request, response) =>
      createReadStream(join(cwd, request.url)).pipe(response),
    ).listen(0, "127.0.0.1");
    await once(server, "listening");
    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/${REPLAY}`;
    const views = await Promise.all([
      run("view", REPLAY, "--seat", "2", "--tick", "40"),
      run("view", url, "--seat", "ann/bot.mjs", "--tick", "40"),
    ]).finally(() => server.close());
    assert.deepEqual(
      views.map(({ stdout }) => stdout),
      [`${printed}\n`, `${printed}\n`],
    );

    const asked = await run("ask", "ann", REPLAY, "--seat", "2", "--tick", "40", "--from", "0");
    assert.deepEqual(asked, { code: 0, stdout: `${answer}\n`, stderr: `${printed}\n` });
    assert.match(
      (await run("ask", "bob", REPLAY, "--seat", "1", "--tick", "7")).stderr,
      /gave no direction: it threw TypeError/,
    );
  });

  it("reviews a replay, as text and as JSON", async () => {
    const [text, json] = await Promise.all([run("review", REPLAY), run("review", REPLAY, "--json")]);
    const { chances, mistakes } = JSON.parse(json.stdout) as Review;
    assert.deepEqual([chances.length, chances[0].length, json.stderr], [81, 3, ""]);
    const { tick, played, better } = mistakes[0];
    assert.match(text.stdout, /^Cid, seat 1, score \d+\n {2}Chance of winning\n/);
    assert.ok(text.stdout.includes(`(tick ${tick}), went ${played}; ${better} was better.`), text.stdout);
  });

  it("names what is wrong with a seat, a tick or the notes", async () => {
    assert.match(
      (await run("view", REPLAY, "--tick", "3")).stderr,
      /Give --seat as one of these: 1 or "Cid", 2/,
    );
    assert.match(
      (await run("view", REPLAY, "--tick", "80", "--seat", "1")).stderr,
      /The highest --tick is 79/,
    );
    copyFileSync(join(cwd, REPLAY), join(cwd, "mixed.zmeika"));
    copyFileSync(join(cwd, "replays/seed-1-game-1.notes.json"), join(cwd, "mixed.notes.json"));
    assert.match(
      (await run("view", "mixed.zmeika", "--tick", "3", "--seat", "1")).stderr,
      /notes belong to another match/,
    );
  });

  it("plays one game of a run alone", async () => {
    assert.match((await play("--game", "2", "--replays", "alone")).stdout, /^Game 2 of 10 s/);
    assert.deepEqual(
      [readdirSync(join(cwd, "alone")).length, read("alone/seed-1-game-2.zmeika")],
      [2, read(REPLAY)],
    );
  });
});
