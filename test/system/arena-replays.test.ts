import assert from "node:assert/strict";
import { mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseReplay, ReplayIndex } from "@zmeika/rules";
import { arena } from "../support/arena.ts";

describe("zmeika arena --replays", () => {
  let home = "";
  before(async () => (home = await mkdtemp(join(tmpdir(), "zmeika-replays-"))));
  after(() => rm(home, { recursive: true }));

  it("saves each game under plain names, and does not overwrite another run", async () => {
    const brain = join(home, "odd\u202e.mjs");
    const folder = join(home, "new", "folder");
    await writeFile(brain, 'export default () => "up";');
    const read = async (): Promise<string[]> =>
      Promise.all(
        (await readdir(folder))
          .filter((name) => name.endsWith(".zmeika"))
          .sort()
          .map((name) => readFile(join(folder, name), "utf8")),
      );

    const run = await arena("normal", brain, "--games", "2", "--replays", folder, "--json");
    assert.equal(run.code, 0, run.stderr);
    const files = await read();
    const replays = files.map((text) => new ReplayIndex(parseReplay(text)));
    assert.deepEqual(
      replays.map(({ players }) => players.map(({ name }) => name)),
      [
        ["normal", "odd.mjs"],
        ["odd.mjs", "normal"],
      ],
    );
    const apples = replays.flatMap(({ events, players }) =>
      events.filter(({ type, seat }) => type === "apple" && players[seat].name === "normal"),
    );
    assert.equal(apples.length, run.json().players[0]?.apples);

    const again = await arena("easy", "--games", "2", "--replays", folder);
    assert.equal(again.code, 1);
    assert.match(again.stderr, /seed-1-game-1\.zmeika exists already/);
    assert.deepEqual(await read(), files);
  });
});
