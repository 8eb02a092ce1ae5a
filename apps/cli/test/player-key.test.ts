import assert from "node:assert/strict";
import { readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isKey } from "@zmeika/client";
import { useFolders } from "../../../test/support/folders.ts";
import { keyFor } from "../src/player-key.ts";

describe("the terminal's key", () => {
  const folderOf = useFolders();

  it("is kept for each server, readable by its owner alone", () => {
    const folder = join(folderOf({}), "keys");
    const [first, other, again] = ["http://a.test", "http://a.test:81", "http://a.test"].map((origin) =>
      keyFor(origin, folder),
    );
    assert.deepEqual([isKey(first), again === first, other === first], [true, true, false]);
    assert.deepEqual(
      readdirSync(folder).map((file) => statSync(join(folder, file)).mode & 0o777),
      [0o600, 0o600],
    );
  });

  it("is read as an editor saves it, and a damaged one is named and not replaced", () => {
    const folder = folderOf({});
    const key = keyFor("http://a.test", folder);
    const file = join(folder, readdirSync(folder)[0]);
    writeFileSync(file, `\ufeff${key} \r\n`);
    assert.equal(keyFor("http://a.test", folder), key);
    writeFileSync(file, key.slice(0, 9));
    assert.throws(() => keyFor("http://a.test", folder), /a\.test must hold a key/);
  });

  it("lasts for the run where nothing can be stored", () => {
    assert.ok(isKey(keyFor("http://a.test", join(folderOf({ file: "" }), "file"))));
  });
});
