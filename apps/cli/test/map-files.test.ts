import assert from "node:assert/strict";
import { useFolders } from "../../../test/support/folders.ts";
import { findMap, readMapFolder } from "../src/map-files.ts";

const NOOK = "S+....\n.....X\n";

describe("map files", () => {
  const folderOf = useFolders();

  it("are named after their files, without litter and subfolders", async () => {
    const folder = folderOf({
      "сад.txt": NOOK,
      "a\u202eb": NOOK,
      ".DS_Store": "\0",
      "old/bad.txt": "?",
      "desktop.ini": "[.ShellClassInfo]",
      "Thumbs.db": "\0",
      "сад.txt~": NOOK,
      "README.md": "Our maps",
    });
    const maps = await readMapFolder(folder);
    assert.deepEqual(
      maps.map(({ name }) => name),
      ["ab", "сад"],
    );
  });

  it("load the same however they were saved", async () => {
    const folder = folderOf({ "nook.txt": "\ufeff\r\ns+.... \r\n.....x" });
    assert.equal((await findMap(`${folder}/nook.txt`)).text, NOOK.trim());
  });

  const refusals: [string, Parameters<typeof folderOf>[0], RegExp][] = [
    ["an unknown character", { "a.txt": NOOK, "b.txt": "\nS.?" }, /b\.txt:2:3: "\?"/],
    ["UTF-16", { "a.txt": Buffer.from(NOOK, "utf16le") }, /a\.txt: .*Save it as UTF-8/],
    ["a huge file", { "a.txt": ".".repeat(300_000) }, /a\.txt: it is over 256 KiB/],
    ["two files with one name", { "a.map": NOOK, "a.txt": NOOK }, /a\.txt: .*a\.map is named a too/],
    ["a long name", { ["a".repeat(41)]: NOOK }, /1 to 40 characters/],
    ["no map", { ".hidden": NOOK }, /no map file in this folder/],
  ];
  for (const [what, files, message] of refusals) {
    it(`are refused for ${what}`, () => assert.rejects(readMapFolder(folderOf(files)), message));
  }

  it("say what is wrong with a path", async () => {
    const folder = folderOf({});
    await assert.rejects(
      readMapFolder(`${folder}/none`),
      /none: it cannot be read: no such file or directory/,
    );
    await assert.rejects(findMap(folder), /it is a folder/);
    await assert.rejects(findMap(`${folder}/none`), /no such file, and the built-in maps are .*maze/);
  });
});
