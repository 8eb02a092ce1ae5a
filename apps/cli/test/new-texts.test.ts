import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { translated } from "../src/new-texts.ts";

const STARTERS = new URL("../../../examples/starters/", import.meta.url);
const COMMENTS = /(?:\/\/|# |\/\*\*|^ \* |""").*/gm;

describe("the starters in Russian", () => {
  for (const name of readdirSync(STARTERS))
    it(`${name} has the same code, and no English left in a comment`, () => {
      const english = readFileSync(new URL(name, STARTERS), "utf8");
      const russian = translated(english, "ru");
      assert.equal(russian.replace(COMMENTS, ""), english.replace(COMMENTS, ""));
      const prose = russian.match(COMMENTS).filter((comment) => !comment.includes("@"));
      assert.deepEqual(
        prose.filter((comment) => /[a-z]+ [a-z]+ [a-z]+/i.test(comment)),
        [],
      );
    });
});
