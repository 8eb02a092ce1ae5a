import assert from "node:assert/strict";
import { statSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { until } from "@zmeika/testkit";
import { useFolders } from "../../../test/support/folders.ts";
import { codeFilesOf } from "../src/tournament/code-files.ts";
import { codeStampOf } from "../src/tournament/code-stamp.ts";
import { oldCodeStampOf } from "../src/tournament/old-code-stamp.ts";

const CLUB = {
  "team one/bot.py": "import logic; from ai.search import best; open('weights.json')",
  "team one/logic.py": "import deeper",
  "team one/deeper.py": "",
  "team one/weights.json": "1",
  "team one/ai/__init__.py": "",
  "team one/ai/search.py": "",
  "team one/games.log": "",
  "dee/src/bot.mjs": 'import "../lib/way.mjs"',
  "dee/lib/way.mjs": "",
  "eve/bot.py.txt": "",
  "eve/notes.txt": "",
  "ann.py": "import helper",
  "helper.py": "",
  "_shared.py": "",
  "bob.py": "import _shared",
  "Bot.class": "",
  "cid.zip": "PK",
  "errors.out": "",
};

describe("the stamp of a brain's code", () => {
  const folderWith = useFolders();
  const start = process.cwd();
  beforeEach(() => {
    process.chdir(folderWith(CLUB));
    for (const file of Object.keys(CLUB)) utimesSync(file, 1000, 1000);
  });
  afterEach(() => process.chdir(start));

  /** Lists the files whose replacement changes the stamp, though each keeps its size and time. */
  const filesThatCount = (brain: string) =>
    Object.entries(CLUB).flatMap(([file, text]) => {
      const stampWith = (ending: string) => {
        writeFileSync(file, text + ending);
        utimesSync(file, 1000, 1000);
        return codeStampOf(brain);
      };
      return stampWith(" ") === stampWith("\n") ? [] : file;
    });
  const team = Object.keys(CLUB).filter((file) => /^team one.*(py|json)$/.test(file));

  for (const [brain, files] of [
    ["exec:python3 'team one/bot.py'", team],
    ['exec:python3 "team one"/bot.py 2>errors.out', team],
    [String.raw`exec:python3 team\ one/bot.py`, team],
    ["exec:cd 'team one'&&python3 bot.py", team],
    [`exec:sh -c "cd 'team one'; exec python3 -m bot"`, team],
    ["exec:run --ro-bind /usr /usr '--file=team one/bot.py' .", team],
    ["exec:python3 'team one'/*.py", team],
    ["exec:node dee/src/bot.mjs", ["dee/src/bot.mjs", "dee/lib/way.mjs"]],
    ["exec:java -cp . Bot", ["Bot.class"]],
    ["exec:python3 ann.py", ["ann.py", "helper.py"]],
    ["team one", team],
    ["ann.py", ["ann.py", "helper.py"]],
    ["bob.py", ["_shared.py", "bob.py"]],
    ["eve", ["eve/bot.py.txt"]],
    ["eve/bot.py.txt", ["eve/bot.py.txt"]],
    ["cid.zip", ["cid.zip"]],
    ["normal", []],
  ] as const)
    it(`follows the files of ${brain}, and no others`, () => assert.deepEqual(filesThatCount(brain), files));

  it("stays when the same code is saved again, and bears links that lead nowhere or in a circle", () => {
    symlinkSync(".", "eve/circle");
    symlinkSync("nowhere", "eve/broken");
    const before = codeStampOf("eve");
    writeFileSync("eve/bot.py.txt", "");
    assert.equal(codeStampOf("eve"), before);
  });

  it("reads no file twice, and none of the kernel's files", () => {
    symlinkSync(".", "eve/circle");
    symlinkSync("/proc/self/status", "eve/status");
    assert.deepEqual(codeFilesOf("eve"), [resolve("eve/bot.py.txt")]);
  });

  it("is as in version 0.2 for the games of that version, until code changes that it overlooked", async () => {
    writeFileSync("ledger", "");
    const quoted = "exec:python3 'team one/bot.py'";
    // Version 0.2 gave these stamps.
    assert.deepEqual(
      [oldCodeStampOf(quoted, "ledger"), oldCodeStampOf("ann.py", "ledger")],
      [
        "5ad8bf288efb4dc6b3d91ab14c0709a73a06ac42affa576b19ca9045a986fd49",
        "f6eb44ffeea07ba37eb1d674f2f69e7925b9a9562c40af73c0dafb7a80f6e87d",
      ],
    );
    await until(() => {
      writeFileSync("team one/bot.py", "");
      return statSync("team one/bot.py").ctimeMs > statSync("ledger").mtimeMs;
    });
    assert.equal(oldCodeStampOf(quoted, "ledger"), "");
  });
});
