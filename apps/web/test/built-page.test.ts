import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

const built = (file: string) => readFileSync(new URL(`../../../dist/web/${file}`, import.meta.url), "utf8");

describe("the built page", () => {
  it("asks on the first line of each of its first scripts to be compiled while it loads", () => {
    const scripts = built("index.html").match(/assets\/[\w-]+\.js/g);
    assert.deepEqual(
      new Set(scripts.map((script) => built(script).split("\n", 1)[0])),
      new Set(["//# allFunctionsCalledOnLoad"]),
    );
  });
});
