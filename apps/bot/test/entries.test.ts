import assert from "node:assert/strict";
import { chmodSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { type Zippable, zipSync } from "fflate";
import { useFolders } from "../../../test/support/folders.ts";
import { errorsIn } from "../src/brains/entry-source.ts";
import { findBrain } from "../src/brains/find-brain.ts";
import { decodeName, pathOnDisk } from "../src/entries/file-names.ts";
import { openEntry } from "../src/entries/open-entry.ts";

const READS = "import sys\nfor line in sys.stdin: pass";
const bytes = (text: string) => Buffer.from(text, "latin1");

describe("an entry", () => {
  const folderWith = useFolders();
  const open = (path: string, rivals?: string[]) => openEntry("ann", Buffer.from(path), rivals);
  const chosenIn = async (path: string) => {
    const { folder, file } = await open(path);
    return relative(folder, file);
  };
  const archive = (zip: Uint8Array) => join(folderWith({ "ann.zip": zip }), "ann.zip");
  const zipped = (files: Zippable) => Buffer.from(zipSync(files));

  for (const [wanted, files] of [
    ["bot.py", { "main.py": READS, "bot.py": "", "bot.js": "" }],
    ["main.py", { "main.py": "", "logic.py": "" }],
    ["src/bot.py", { "src/bot.py": "", "docs/conf.py": "" }],
    ["src/kaa.py", { "src/kaa.py": "", "docs/conf.py": "", "tests/bot.py": "" }],
    ["snake/bot.py", { "snake/bot.py": "", "setup.py": "" }],
    ["run.py", { "run.py": "import snake.bot", "snake/bot.py": "" }],
    ["src/bot.py", { "helper.py": "", "src/bot.py": "" }],
    ["kaa.py", { "kaa.py": "", "lib/way.py": "" }],
    ["bot/bot.py", { "run_tests.py": "import bot", "bot/bot.py": "" }],
    ["kaa.py", { "kaa.py": READS, "logic.py": "" }],
    ["kaa.py", { "kaa.py": "def move(view): pass", "logic.py": "" }],
    ["test.py", { "test.py": "\ufeffasync def move(view): pass", "logic.py": "" }],
    ["kaa.js", { "kaa.js": "export { move as default }", "old/bot.js": "" }],
    ["main.py", { "main.py": "", "bot.exe": "MZ" }],
    ["bot.cpp", { "bot.cpp": "", bot: bytes("\xcf\xfa\xed\xfe") }],
    ["bot", { "bot.cpp": "", bot: "#!/bin/sh" }],
    ["bot.py", { "bot.py.txt": "", "notes.txt": "" }],
    ["test_bot.py", { "test_bot.py": "" }],
  ] as const) {
    it(`starts from ${wanted} among ${Object.keys(files).join(", ")}`, async () => {
      const folder = folderWith(files);
      for (const name of Object.keys(files)) chmodSync(join(folder, name), 0o755);
      assert.equal(await chosenIn(folder), wanted);
    });
  }

  it("is refused with its candidates if two files could be the bot", async () => {
    await assert.rejects(open(folderWith({ "a.py": READS, "b.py": READS })), /not clear.*: a\.py, b\.py/);
    await assert.rejects(open(folderWith({ "a/bot.py": "", "b/bot.py": "" })), /not clear/);
  });

  it("is refused with the cause if it is only a program for Windows", async () => {
    const options = { dist: new URL("file:///zmeika/dist/"), health: 1 };
    await assert.rejects(findBrain(folderWith({ "bot.exe": "MZ" }), options), /another operating system/);
  });

  it("is told its compiler's errors without the lines that only count them", () => {
    const error = 'a.pas(1,7) Error: Identifier not found "x"';
    assert.equal(
      errorsIn(`${error}\nFatal: Compilation aborted\nError: ppc returned an error exitcode`),
      error,
    );
  });

  it("has the folder of its bot.py, unless a rival is there too", async () => {
    const folder = folderWith({ "bot.py": "import _all", "bob.py": "", "_all.py": "" });
    const file = join(folder, "bot.py");
    assert.equal((await open(file)).only, undefined);
    assert.deepEqual((await open(file, [join(folder, "bob.py")])).only, [file, join(folder, "_all.py")]);
  });

  it("gets no module beside it that neither it nor its helpers name", async () => {
    const given = { "_grid.py": "import _way", "_level1.json": "", "_way.py": "", "ann.py": "import _grid" };
    const folder = folderWith({ ...given, "_winapi.py": "", "_wmi/__init__.py": "", "_z.js": "_winapi" });
    const { only = [] } = await open(join(folder, "ann.py"));
    assert.deepEqual(
      only.map((path) => relative(folder, path)).sort(),
      [...Object.keys(given), "_z.js"].sort(),
    );
  });

  it("is unpacked without the litter of macOS, without links, and with its names from CP866", async () => {
    const zip = zipped({
      "kaa/": bytes(""),
      "kaa/XXX.py": bytes(""),
      "kaa/bot.py": [bytes("../../bob/bot.py"), { os: 3, attrs: 0o120777 * 2 ** 16 }],
      "__MACOSX/kaa/._bot.py": bytes(""),
    });
    const { folder } = await open(archive(bytes(zip.toString("latin1").replaceAll("XXX", "\xa1\xae\xe2"))));
    assert.deepEqual(readdirSync(folder, { recursive: true }), ["kaa", "kaa/бот.py"]);
  });

  it("is taken from the only archive in its folder or archive, but from no deeper one", async () => {
    const inner = zipped({ "bot.py": bytes("") });
    const outer = zipped({ "inner.zip": inner });
    assert.equal(await chosenIn(folderWith({ "kaa.zip": inner, "notes.txt": "" })), "bot.py");
    assert.equal(await chosenIn(archive(outer)), "bot.py");
    assert.equal(await chosenIn(folderWith({ "old.zip": inner, "kaa.py": "" })), "kaa.py");
    await assert.rejects(open(folderWith({ "kaa.zip": outer })), /It holds only inner\.zip\./);
  });

  it("is refused if its archive is unsafe or damaged", async () => {
    const empty = bytes("");
    /** Changes a field of the archive's list of files. */
    const patched = (offset: number, value: number) => {
      const zip = zipped({ "bot.py": Buffer.alloc(9999) });
      zip.writeUInt32LE(value, zip.indexOf("PK\x01\x02") + offset);
      return zip;
    };
    for (const [zip, message] of [
      [zipped({ "../bot.py": empty }), /leads out of the archive/],
      [zipped({ "a\\..\\..\\bot.py": empty }), /leads out of the archive/],
      [zipped({ "/bot.py": empty }), /leads out of the archive/],
      [zipped({ "C:\\bot.py": empty }), /leads out of the archive/],
      [zipped({ [`${"a/".repeat(20)}bot.py`]: empty }), /more than 20 levels/],
      [zipped({ a: empty, "a/bot.py": empty }), /a\/bot\.py cannot be written/],
      [
        zipped(Object.fromEntries(Array.from({ length: 5001 }, (_, n) => [n, empty]))),
        /more than 5000 files/,
      ],
      [patched(24, 2 ** 30), /larger than 100 MB together/],
      [patched(24, 10), /too many bytes/],
      [patched(8, 0x00080001), /has a password/],
      [bytes("Rar!"), /is not a zip archive/],
    ] as const)
      await assert.rejects(open(archive(zip)), message);
  });

  it("has a stamp that follows its content if it is copied", async () => {
    const stampOf = async (text: string) => (await open(folderWith({ "bot.py.txt": text }))).copyStamp;
    assert.equal(await stampOf("a"), await stampOf("a"));
    assert.notEqual(await stampOf("a"), await stampOf("b"));
  });

  it("is found under a name that is not UTF-8", async () => {
    assert.deepEqual(["\x80\xad\xef", "\xc0\xed\xff"].map(bytes).map(decodeName), ["Аня", "Аня"]);
    const club = folderWith({});
    const folder = Buffer.concat([Buffer.from(club), bytes("/\x80\xad\xef")]);
    mkdirSync(folder);
    writeFileSync(Buffer.concat([folder, bytes("/\xa1\xae\xe2.py")]), "");
    assert.deepEqual([pathOnDisk(join(club, "Аня")), pathOnDisk(folder.toString())], [folder, folder]);
    assert.match((await openEntry("ann", folder)).file, /\/бот\.py$/);
  });
});
