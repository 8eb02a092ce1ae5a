import assert from "node:assert/strict";
import { MAX_CODE_BYTES, MOST_BOT_VERSIONS } from "@zmeika/client";
import { OwnStorage } from "../../src/app/own-storage.ts";
import { fileNameOf } from "../../src/features/engine/file-name.ts";
import { readBotFile } from "../../src/features/workshop/shelf/bot-file.ts";
import { Shelf, VERSION_EVERY_MS } from "../../src/features/workshop/shelf/shelf.ts";
import { thinned, type Version } from "../../src/features/workshop/shelf/versions.ts";
import { MemoryDisk } from "./memory-disk.ts";

const STARTER = { name: "My bot", language: "python", code: "start" } as const;

const codesOf = (list: readonly { code: string }[]): string[] => list.map(({ code }) => code);

describe("the shelf", () => {
  const realNow = Date.now;
  let disk: MemoryDisk;
  const openTab = (storage = new OwnStorage(disk)): Shelf =>
    new Shelf({ storage, folder: "a" }, () => STARTER);
  beforeEach(() => (disk = new MemoryDisk()));
  afterEach(() => (Date.now = realNow));

  it("stores nothing until the starter is changed, and then each edit", () => {
    const shelf = openTab();
    const { id } = shelf.current.value;
    shelf.keepVersion();
    assert.equal(disk.text, "");
    shelf.edit("mine");
    assert.deepEqual(
      openTab().bots.value.map((bot) => [bot.id, bot.code]),
      [[id, "mine"]],
    );
  });

  it("numbers a name that is taken, and always has a bot", () => {
    const shelf = openTab();
    shelf.add(STARTER);
    shelf.add(shelf.current.value);
    assert.equal(shelf.current.value.name, "My bot 3");
    shelf.rename(" my\nBOT ");
    assert.equal(shelf.current.value.name, "my BOT 3");
    for (const { id } of shelf.bots.value) shelf.remove(id);
    assert.deepEqual(codesOf(shelf.bots.value), ["start"]);
    assert.equal(disk.text, "");
  });

  it("keeps both texts when a tab has missed another's edit", () => {
    const first = openTab();
    first.edit("one");
    const second = openTab();
    assert.equal(second.current.value.code, "one");
    first.edit("first");
    second.edit("second");
    assert.deepEqual(codesOf(openTab().bots.value), ["second", "first"]);
    assert.equal(second.current.value.code, "second");
  });

  it("holds what a full storage refuses, and stores it once there is room", () => {
    const storage = new OwnStorage(disk);
    const shelf = openTab(storage);
    shelf.add({ ...STARTER, code: "x".repeat(500) });
    const large = shelf.current.value.id;
    disk.room = disk.text.length;
    shelf.add({ ...STARTER, code: "new" });
    assert.ok(storage.hasUnsaved);
    assert.equal(shelf.current.value.code, "new");
    shelf.remove(large);
    assert.ok(!storage.hasUnsaved);
    assert.deepEqual(codesOf(openTab().bots.value), ["start", "new"]);
  });

  it("keeps a version on a run, after a while of typing, and before a large cut or a restore", () => {
    const shelf = openTab();
    const long = "x".repeat(200);
    for (const code of ["a", "ab"]) shelf.edit(code);
    shelf.keepVersion();
    shelf.keepVersion();
    shelf.edit("abc");
    Date.now = () => realNow() + VERSION_EVERY_MS + 10;
    for (const code of ["abcd", long, "y"]) shelf.edit(code);
    shelf.restore("ab");
    assert.equal(shelf.current.value.code, "ab");
    assert.deepEqual(codesOf(shelf.versions.value), ["y", long, "abc", "ab", "start"]);
  });

  it("thins versions out with age", () => {
    let versions: Version[] = [];
    for (let at = 1; at <= 1000; at++) versions = thinned([{ at, code: String(at) }, ...versions]);
    const times = versions.map(({ at }) => at);
    assert.equal(times.length, MOST_BOT_VERSIONS);
    assert.deepEqual([...times.slice(0, 3), times.at(-1)], [1000, 999, 998, 1]);
    for (const age of [10, 30, 100, 300])
      assert.ok(
        times.some((at) => 1000 - at >= age && 1000 - at < 2 * age),
        times.join(),
      );
    assert.equal(
      thinned(versions.map(({ at, code }) => ({ at, code: code.padEnd(MAX_CODE_BYTES) }))).length,
      4,
    );
  });
});

describe("a bot's file", () => {
  const code = "# Привет\ndef move(view):\n    return 'up'\n";
  const windows = `\ufeff${code.replaceAll("\n", "\r\n")}`;
  const read = (name: string, content: string | Buffer) =>
    readBotFile(new File([Buffer.from(content)], name));

  it("is read however it was saved", async () => {
    const utf16 = Buffer.from(windows, "utf16le");
    for (const content of [code, windows, code.replaceAll("\n", "\r"), utf16, Buffer.from(utf16).swap16()])
      for (const name of ["bot.py", "bot.PY", "bot.py.txt", "bot.py.py", "bot (1).py", "bot.txt"]) {
        const expected = { name: name.includes("(") ? "bot (1)" : "bot", language: "python", code };
        assert.deepEqual(await read(name, content), expected);
      }
    for (const name of ["a.js", "a.cjs", "a.mjs.txt"])
      assert.deepEqual(await read(name, "x"), { name: "a", language: "javascript", code: "x" });
  });

  it("is refused with its cause", async () => {
    for (const [name, content, cause] of [
      ["bot.cpp", code, "kind"],
      ["notes.txt", "Hello", "kind"],
      ["bot.ts", code, "typescript"],
      ["bot.py", "{\\rtf1 def}", "richText"],
      ["bot.py", " \r\n", "empty"],
      ["bot.py", Buffer.from([0x23, 0xcf, 0xf0]), "encoding"],
      ["bot.py", Buffer.from("def", "utf16le"), "notText"],
      ["bot.py", "я".repeat(MAX_CODE_BYTES / 2 + 1), "large"],
    ] as const)
      assert.equal(await read(name, content), cause);
  });

  it("gets a name that the command can run", () => {
    assert.equal(fileNameOf({ ...STARTER, name: "-Мой бот: 2/3" }), "Мой_бот_2_3.py");
    assert.equal(fileNameOf({ name: "?", language: "javascript", code: "export default f" }), "bot.mjs");
    assert.equal(fileNameOf({ name: "a", language: "javascript", code: "module.exports = f" }), "a.cjs");
  });
});
