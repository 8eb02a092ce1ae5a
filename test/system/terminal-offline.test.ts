import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { MAX_REPLAY_BYTES, parseReplay, ReplayIndex } from "@zmeika/rules";
import { runCli } from "@zmeika/testkit";
import { zmeika } from "../support/arena.ts";
import { useFolders } from "../support/folders.ts";
import { useTerminals } from "./terminal.ts";

const REPLAY = fileURLToPath(new URL("../../packages/rules/test/fixtures/version-1.zmeika", import.meta.url));
const STYLE = "\x1b[";

describe("zmeika play, offline", () => {
  const open = useTerminals();

  it("waits for a key, steers, pauses in a small window, and quits on q", async () => {
    const terminal = open(["play", "--speed", "4"]);
    await terminal.shows("Press any key to start.");
    const rows = (await terminal.shows("q quit")).split("\n");
    assert.equal(rows.filter((row) => /^# .{40}#/.test(row)).length, 22);
    assert.match(rows[4], /^# \. \[\]\[\]1>/);
    assert.ok(terminal.withStyles().includes(STYLE));

    terminal.press("Down");
    await terminal.shows(/\[\].*\n.*1v/);
    terminal.type("в");
    await terminal.shows("1>");
    terminal.resize(50, 12);
    await terminal.shows(/too small\.\nIt is 50 x 12, and this needs 50 x 13/);
    terminal.resize(100, 30);
    await terminal.shows("Paused.");
    terminal.type("й");
    await terminal.exits(0);
  });

  it("plays bots to a result and again, without colour, and quits on Ctrl-C", async () => {
    const terminal = open(["play", "--bots", "2", "--duration", "10"], { env: ["NO_COLOR=1"] });
    await terminal.shows(/3 Bot \(normal\)/);
    // A byte that is not UTF-8, as a terminal in another encoding sends.
    terminal.press("-H", "a9");
    await terminal.shows(/(wins|win!|draw)[^]*r play again/);
    assert.ok(!terminal.withStyles().includes(STYLE));
    terminal.press("f");
    await terminal.shows("Saved as match-1.zmeika.");
    assert.equal(
      new ReplayIndex(parseReplay(readFileSync(join(terminal.folder, "match-1.zmeika"), "utf8"))).lastTick,
      80,
    );
    terminal.press("r");
    await terminal.shows("Press any key to start.");
    terminal.press("C-c");
    await terminal.exits(0);
  });

  for (const [where, fault] of [
    ["in a scene", `throw new Error("Broken on purpose")`],
    ["elsewhere", `setImmediate(() => { throw new Error("Broken on purpose"); })`],
  ]) {
    it(`restores the terminal and shows an error ${where}`, async () => {
      const screen = new URL("../../apps/terminal/src/screen.ts", import.meta.url).href;
      const script = `import { runScreen } from "${screen}";
        await runScreen(() => ({
          page: () => ({ main: [], footer: [{ text: "Ready", styles: [] }] }),
          press() { ${fault} },
        }));`;
      const terminal = open([], { command: ["--import", "tsx", "--input-type=module", "-e", script] });
      await terminal.shows("Ready");
      terminal.press("x");
      await terminal.exits(1);
      await terminal.shows("Error: Broken on purpose");
    });
  }

  it("says that it needs a terminal, and refuses flags that do not go together", async () => {
    for (const [args, message] of [
      [[], /^zmeika: This needs a terminal/],
      [["--watch"], /--watch needs --server/],
      [["--server", "127.0.0.1:1", "--bots", "1"], /cannot be used with/],
    ] as const) {
      const { exited, output } = runCli(["play", ...args]);
      assert.equal(await exited, 1);
      assert.match(output(), message);
      assert.ok(!output().includes(STYLE));
    }
  });
});

describe("zmeika replay", () => {
  const open = useTerminals();
  const folder = useFolders();

  it("opens at a tick with coordinates and a bot's notes, and goes to its crash and its fault", async () => {
    const cwd = folder({
      "ann.mjs": `export default ({ tick }) => { console.log("at\\x1b[2J  " + tick); return tick === 30 ? null : "right"; };`,
    });
    await zmeika(
      ["arena", "easy", "Ann=ann.mjs", "--duration", "10", "--game", "2", "--games", "2", "--replays", "."],
      { cwd },
    );
    const terminal = open(["replay", join(cwd, "seed-1-game-2.zmeika"), "--tick", "5"]);
    const screen = await terminal.shows(
      /Paused[^]*tick 5\n[^]*1 Ann\n.*Head \(7, 2\)[^]*Answer: right in [\d.]+ of 500 ms\n.*at {2}5\n/,
    );
    assert.match(screen, /^# 0 {3}2 {3}4 [^]*^20/m);
    terminal.press("c");
    await terminal.shows(/tick 18\n[^]*Next it hits a wall at \(21, 2\)/);
    terminal.press("Tab");
    await terminal.shows(/2 easy\n.*Head/);
    terminal.press("f");
    await terminal.shows(/tick 30\n[^]*1 Ann\n[^]*Fault: its answer was not/);
    terminal.press("q");
    await terminal.exits(0);
  });

  it("plays, pauses, steps, seeks and changes speed", async () => {
    const terminal = open(["replay", REPLAY]);
    await terminal.shows(/Playing at 1x[^]*tick [1-9]/);
    terminal.press("Space", "0", ".", ".", ".", ",", "Up");
    await terminal.shows(/Paused at 2x[^]*tick 2\n/);
    terminal.press("End");
    await terminal.shows(/wins\.|A draw/);
    terminal.press("q");
    await terminal.exits(0);
  });

  it("gives a bad file one line, even without a terminal", async () => {
    const files = folder({
      cut: readFileSync(REPLAY).subarray(0, 100),
      foreign: "Dear diary",
      huge: new Uint8Array(MAX_REPLAY_BYTES + 1),
    });
    const messages = {
      cut: /cut short/,
      foreign: /not a Zmeika replay/,
      huge: /too large/,
      absent: /no such file/,
    };
    for (const [name, message] of Object.entries(messages)) {
      const { exited, output } = runCli(["replay", join(files, name)]);
      assert.equal(await exited, 1);
      assert.match(output(), message);
      assert.match(output(), /^zmeika: .*\n$/);
    }
  });
});
