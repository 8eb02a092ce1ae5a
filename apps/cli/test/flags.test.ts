import assert from "node:assert/strict";
import { join } from "node:path";
import { outputFolder } from "../src/flags.ts";

describe("a folder to write into", () => {
  it("may exist or be new", () => {
    for (const path of ["apps", join("apps", "new", "deeper"), "new"]) assert.equal(outputFolder(path), path);
  });

  it("is refused if a file stands in its way, and the message names that file", () => {
    for (const path of ["LICENSE", join("LICENSE", "new", "deeper")])
      assert.throws(() => outputFolder(path), { message: "LICENSE is a file, not a folder." });
  });
});
