import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { spawnServer } from "@zmeika/testkit";
import { databaseSuite } from "../database/suite.ts";
import { withFieldsOf } from "../support/fields-of.ts";
import { useFolders } from "../support/folders.ts";
import { guest, named } from "../support/players.ts";

const fixture = (name: string) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url));

describe("the database on SQLite", () => {
  const folderWith = useFolders();
  databaseSuite(() => join(folderWith({}), "zmeika.sqlite"));

  it("leaves a deleted name in none of its files", async () => {
    const folder = folderWith({});
    const server = await spawnServer(["--database", join(folder, "zmeika.sqlite")]);
    const filesNaming = () =>
      readdirSync(folder).filter((file) => readFileSync(join(folder, file), "latin1").includes("Zelda"));
    try {
      const zelda = await named(server.origin, "Zelda");
      await zelda.create("world", { world: "Far" });
      assert.notDeepEqual(filesNaming(), []);
      await zelda.account.deleteData();
      assert.deepEqual(filesNaming(), []);
    } finally {
      await server.stop();
    }
  });

  // These fixtures are that of version 1 after its migrations, so they hold the same data. The later ones have a code too,
  // and version 5 has a guest's run of classic Snake.
  for (const [version, code] of [
    [2],
    [3, "45TJ-H6XP-CYMA"],
    [4, "45TJ-H6XP-CYMA"],
    [5, "45TJ-H6XP-CYMA"],
  ] as const)
    it(`opens version ${version} whole`, async () => {
      const folder = folderWith({ "old.sqlite": fixture(`database-${version}.sqlite`) });
      const server = await spawnServer(["--database", join(folder, "old.sqlite")]);
      try {
        const ann = guest(server.origin, false, "the-key-of-ann-in-the-fixture");
        const { matches } = await ann.api.history("Ann");
        const { data, replays } = JSON.parse(fixture("database-1.json").toString());
        assert.deepEqual(withFieldsOf(JSON.parse(await ann.account.exportData()), data), data);
        assert.deepEqual(await Promise.all(matches.map(({ id }) => ann.api.storedReplay(id))), replays);
        if (code) assert.equal(await ann.account.recover(code), ann.key);
        if (version < 5) return;
        const runner = guest(server.origin, false, "the-key-of-a-guest-in-the-fixture");
        const [{ own }, { achievements }] = [await runner.api.records(), await runner.account.records()];
        assert.deepEqual([own.name, own.score, achievements[0].id], ["Runner", 30, "classic-25"]);
      } finally {
        await server.stop();
      }
    });
});
