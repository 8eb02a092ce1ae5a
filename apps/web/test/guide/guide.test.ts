import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { format } from "node:util";
import { viewOf } from "@zmeika/brains";
import { MAX_CODE_BYTES } from "@zmeika/client";
import { createMatch, DIRECTIONS, STANDARD_OFFER } from "@zmeika/rules";
import { render } from "../../src/features/guide/render.ts";
import { askPython, moveOf } from "../lessons/play.ts";

const doc = (path: string) => readFileSync(new URL(`../../../../docs/${path}`, import.meta.url), "utf8");
const blocksOf = (text: string, language: string) =>
  Array.from(text.matchAll(new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``, "g")), ([, code]) => code);

const GUIDES = [doc("guide.md"), doc("ru/guide.md")];
const VIEW = viewOf(createMatch(STANDARD_OFFER.defaults), 0, { timeLimitMs: 500, wasLate: false });
const VIEWS = [{ x: 3, y: 0 }, { x: 3, y: 9 }, { x: 9, y: 9 }, null].flatMap((apple) =>
  Array(3).fill({ ...VIEW, apple }),
);

describe("the guide", () => {
  it("has the same examples in English and Russian", () => {
    const [english, russian] = GUIDES.map((guide) => blocksOf(guide, "\\w+"));
    assert.deepEqual(russian, english);
  });

  it("has examples that answer and print alike in Python and JavaScript", async () => {
    const [python, javascript] = ["python", "js"].map((language) => blocksOf(GUIDES[0], language));
    assert.deepEqual([python.length, javascript.length], [4, 4]);
    const bare = (text: string) => text.replace(/[\s']/g, "");
    for (const [index, code] of javascript.entries()) {
      const { directions, printed } = askPython(python[index], VIEWS);
      const lines = [];
      const move = await moveOf(`let console; ${code.replace("export default", "")}
        export default (view, log) => ((console = { log }), move(view));`);
      assert.deepEqual(
        VIEWS.map((view) => move(view, (...values) => lines.push(format(...values)))),
        directions,
      );
      assert.equal(bare(lines.join("")), bare(printed));
      assert.ok(directions.every((direction) => DIRECTIONS.some((known) => known === direction)));
    }
  });

  it("names every field of the view, and the size of a bot", () => {
    for (const guide of GUIDES) {
      const fields = [...Object.keys(VIEW), ...Object.keys(VIEW.snakes[0])];
      assert.deepEqual(
        fields.filter((field) => !guide.includes(`\`${field}\``)),
        [],
      );
      assert.match(guide, new RegExp(` ${MAX_CODE_BYTES / 1024} (KB|КБ)`));
    }
  });

  it("links only to pages that the server has", () => {
    for (const folder of ["", "ru/"]) {
      const { html } = render(doc(`${folder}guide.md`) + doc(`${folder}teaching.md`));
      assert.deepEqual(html.match(/(?<=href=")[^"]*/g), ["#/guide/teaching", "#/guide"]);
      assert.ok(html.includes("<code>docs/bots.md</code>"));
    }
  });
});
