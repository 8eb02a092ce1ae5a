import assert from "node:assert/strict";
import { utimesSync } from "node:fs";
import { join } from "node:path";
import { withLock } from "../../scripts/lock.js";
import { useFolders } from "../support/folders.ts";

describe("the lock on setting up", () => {
  const folderOf = useFolders();

  it("is taken over from a command that was interrupted, whatever it left in it", async () => {
    for (const left of ["", "1"]) {
      const path = join(folderOf({ lock: left }), "lock");
      utimesSync(path, 0, 0);
      let hasRun = false;
      await withLock(path, () => (hasRun = true));
      assert.ok(hasRun);
    }
  });

  it("lets one command work at a time", async () => {
    const path = join(folderOf({}), "lock");
    const steps = [] as string[];
    const work = async () => {
      steps.push("in");
      await new Promise(setImmediate);
      steps.push("out");
    };
    await Promise.all([withLock(path, work), withLock(path, work)]);
    assert.deepEqual(steps, ["in", "out", "in", "out"]);
  });
});
