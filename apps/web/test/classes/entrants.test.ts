import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { ClassEntry } from "@zmeika/client";
import { useFolders } from "../../../../test/support/folders.ts";
import { listEntrants } from "../../../bot/src/tournament/list-entrants.ts";
import { entrantsOf, zipOf } from "../../src/features/classes/contest/entrants.ts";

const NAMES = [
  "Ann",
  "ann",
  "Ann K.",
  "../../Bob",
  "_hidden",
  ".d",
  "CON",
  "normal",
  "Аня",
  "🐍",
  "🐢",
  "a=b:c",
];
const ENTRIES = NAMES.map((name, index): ClassEntry => ({
  pupil: { id: String(index), name },
  number: 1,
  bot: { name: "bot", language: index % 2 ? "python" : "javascript", code: `code ${index} я` },
}));

describe("a class's entrants", () => {
  const folderWith = useFolders();
  function list(archive: Uint8Array) {
    const path = join(folderWith({ "class.zip": archive }), "class.zip");
    return listEntrants({ brains: [path], warn: (line) => assert.fail(line) }, []);
  }

  it("have names that are safe and distinct on every system", () => {
    assert.deepEqual(
      entrantsOf(ENTRIES, ["normal"]).map(({ name }) => name),
      [
        "Ann K",
        "Ann",
        "Bob",
        "CON pupil",
        "a b c",
        "ann (2)",
        "d",
        "hidden",
        "normal (2)",
        "pupil (2)",
        "pupil",
        "Аня",
        "normal",
      ],
    );
  });

  it("are those that the command finds in their archive, in the same order", async () => {
    const { name, text } = zipOf("../7/B", ENTRIES);
    const found = await list(text);
    assert.equal(name, "7 B.zip");
    assert.equal(found.title, "7 B");
    assert.deepEqual(
      found.list.map(({ name, brain }) => [name, readFileSync(brain, "utf8")]),
      entrantsOf(ENTRIES, []).map(({ name, pupil }) => [name, `code ${pupil} я`]),
    );
  });

  it("keep their stamp from one run of the command to the next, until their code changes", async () => {
    const stampOf = async (entries: ClassEntry[]) => (await list(zipOf("7B", entries).text)).stamp;
    const edited = ENTRIES.with(0, { ...ENTRIES[0], bot: { ...ENTRIES[0].bot, code: "new" } });
    assert.equal(await stampOf(ENTRIES), await stampOf(ENTRIES));
    assert.notEqual(await stampOf(ENTRIES), await stampOf(edited));
  });

  it("are refused with a reason if the archive is damaged", async () => {
    await assert.rejects(
      list(zipOf("7B", ENTRIES).text.slice(0, 99)),
      /Cannot open .*class\.zip: it is damaged/,
    );
  });
});
