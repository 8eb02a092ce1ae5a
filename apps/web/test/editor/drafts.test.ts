import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { maze, seededRandom } from "@zmeika/rules";
import type { Draft } from "../../src/features/editor/draft.ts";
import { Drafts } from "../../src/features/editor/drafts.ts";
import {
  blank,
  type Drawing,
  cellsOf,
  drawingOf,
  painted,
  textOf,
  withoutOuterWall,
} from "../../src/features/editor/drawing.ts";
import { Pencil } from "../../src/features/editor/pencil.ts";
import { guardUnload } from "../../src/features/editor/unload-guard.ts";

/** As in a browser, the entries are the storage's only enumerable keys. */
function storage(mostCharacters = Infinity): Record<string, string> {
  const entries: Record<string, string> = Object.create({
    getItem: (key: string) => entries[key] ?? null,
    removeItem: (key: string) => Reflect.deleteProperty(entries, key),
    setItem(key: string, value: string) {
      if (Object.values({ ...entries, [key]: value }).join("").length > mostCharacters)
        throw new Error("Full");
      entries[key] = value;
    },
  });
  return entries;
}

const marksOf = ({ cells }: Drawing): string => cells.replaceAll(".", "");
const wallAt = (draft: Draft, x: number, y: number): void =>
  draft.commit(painted(draft.drawing, [{ x, y }], "wall", "off"));

/** Undoes everything, and returns the drawings from the latest to the first. */
function undoAll(draft: Draft): string[] {
  const texts = [textOf(draft.drawing)];
  while (draft.mayUndo) {
    draft.undo();
    texts.push(textOf(draft.drawing));
  }
  return texts;
}

describe("the editor's drafts", () => {
  let browser: Record<"localStorage" | "sessionStorage", Record<string, string>>;
  beforeEach(() => {
    browser = { localStorage: storage(5_000_000), sessionStorage: storage() };
    Object.assign(globalThis, { window: browser });
  });
  afterEach(() => Reflect.deleteProperty(globalThis, "window"));

  it("keep 200 steps and what was undone through a reload, in little space", () => {
    const drafts = new Drafts();
    drafts.start(drawingOf(maze({ width: 100, height: 100 }, seededRandom(1))));
    const texts = [textOf(drafts.current.drawing)];
    for (const { index } of [...drafts.current.drawing.cells.matchAll(/\./g)].slice(0, 200)) {
      wallAt(drafts.current, index % 100, Math.floor(index / 100));
      texts.unshift(textOf(drafts.current.drawing));
    }
    drafts.current.undo();
    const { current } = new Drafts();
    current.redo();
    assert.deepEqual(undoAll(current), texts);
    assert.ok(JSON.stringify(browser.localStorage).length < 20_000);
  });

  it("each keep their name, mirror and history when another map is opened", () => {
    const drafts = new Drafts();
    wallAt(drafts.current, 3, 3);
    drafts.current.rename("Yard");
    drafts.current.setMirror("off");
    const yard = drafts.current.drawing;
    drafts.edit(blank({ width: 12, height: 12 }), "Copy");
    drafts.current.setMirror("two");
    assert.deepEqual([drafts.current.name, drafts.current.mayUndo], ["Copy", false]);

    const later = new Drafts();
    assert.equal(later.current.name, "Copy");
    later.edit(yard, "");
    assert.deepEqual(
      [later.all.length, later.current.name, later.current.mirror, undoAll(later.current).length],
      [2, "Yard", "off", 2],
    );
    later.remove(later.current);
    assert.deepEqual([later.current.name, new Drafts().all.length], ["Copy", 1]);
  });

  it("are shared by two tabs, which each stay on their own", () => {
    const [first, second] = [new Drafts(), new Drafts()];
    wallAt(first.current, 3, 3);
    second.refresh();
    assert.equal(marksOf(second.current.drawing), "X");
    second.start(blank({ width: 12, height: 12 }), "Other");
    wallAt(first.current, 4, 4);
    for (const tab of [first, second]) tab.refresh();
    assert.deepEqual(
      [first.all.length, marksOf(first.current.drawing), second.current.name],
      [2, "XX", "Other"],
    );
  });

  it("get their walls back from an undo, and from a larger size", () => {
    const { current } = new Drafts();
    wallAt(current, 0, 0);
    const whole = current.drawing;
    current.resize("width", 15);
    assert.equal(marksOf(current.drawing), "");
    current.undo();
    assert.deepEqual(current.drawing, whole);
    for (const width of [15, 17]) current.resize("width", width);
    current.resize("height", 12);
    current.resize("width", 21);
    current.resize("height", 21);
    assert.deepEqual(current.drawing, whole);
  });

  it("do not get a removed outer wall back from a larger size", () => {
    const { current } = new Drafts();
    current.commit(
      painted(current.drawing, cellsOf("frame", { x: 0, y: 0 }, { x: 20, y: 20 }), "wall", "off"),
    );
    current.commit(withoutOuterWall(current.drawing));
    current.resize("width", 21);
    current.resize("height", 21);
    assert.deepEqual(current.drawing, blank({ width: 21, height: 21 }));
  });

  it("open a copy beside the original, and use that copy again only while it is untouched", () => {
    const drawing = drawingOf(maze({ width: 21, height: 21 }, seededRandom(1)));
    new Drafts().start(drawing, "Original");
    const namesAfter = (open: "copy" | "edit", name: string): [string, number] => {
      const drafts = new Drafts();
      drafts[open](drawing, name);
      return [drafts.current.name, drafts.all.length];
    };
    assert.deepEqual(namesAfter("copy", "First"), ["First", 2]);
    assert.deepEqual(namesAfter("edit", ""), ["Original", 2]);
    assert.deepEqual(namesAfter("copy", "Second"), ["First", 2]);
    new Drafts().current.rename("Mine");
    assert.deepEqual(namesAfter("copy", "Third"), ["Third", 3]);
  });

  it("each have a number of their own, which outlasts a deletion and a reload", () => {
    const drafts = new Drafts();
    wallAt(drafts.current, 3, 3);
    const first = drafts.current;
    drafts.start(first.drawing);
    drafts.remove(first);
    drafts.start(first.drawing);
    assert.deepEqual(new Drafts().all.map(({ number }) => number).sort(), [2, 3]);
  });

  for (const where of ["this", "another"])
    it(`hold up a reload while unsaved, and are stored once ${where} tab has made room`, () => {
      const page = Object.assign(new EventTarget(), browser, { localStorage: storage(800) });
      Object.assign(globalThis, { window: page });
      const mayUnload = (): boolean => page.dispatchEvent(new Event("beforeunload", { cancelable: true }));
      const drafts = new Drafts();
      guardUnload(drafts);
      for (const name of ["Old", "New"]) drafts.start(blank({ width: 21, height: 21 }), name);
      assert.deepEqual([drafts.unsaved.map(({ name }) => name), mayUnload()], [["New"], false]);

      const tab = where === "this" ? drafts : new Drafts();
      tab.remove(tab.all.find(({ name }) => name === "Old"));
      if (tab !== drafts) drafts.refresh();
      assert.deepEqual([new Drafts().all.map(({ name }) => name), mayUnload()], [["New"], true]);
    });

  it("lose no wall to a spawn that is dragged across it", () => {
    const { current } = new Drafts();
    wallAt(current, 11, 10);
    const pencil = new Pencil(current);
    pencil.press("spawn");
    for (const x of [11, 12]) pencil.moveTo({ x, y: 10 });
    pencil.lift();
    assert.equal(marksOf(current.drawing), "XS");
  });

  it("give up old steps before the drawing in a full storage, and say when even that does not fit", () => {
    browser.localStorage = storage(700);
    const drafts = new Drafts();
    for (let x = 0; x < 20; x++) wallAt(drafts.current, x, 0);
    assert.deepEqual(
      [drafts.current.isUnsaved.value, new Drafts().current.drawing],
      [false, drafts.current.drawing],
    );
    drafts.start(blank({ width: 50, height: 50 }), "Large");
    drafts.refresh();
    assert.deepEqual([drafts.current.name, drafts.current.isUnsaved.value], ["Large", true]);
  });

  it("open the draft of release 0.2.0 whole, and the drawing that it had replaced", () => {
    const stored = readFileSync(new URL("draft-0.2.0.txt", import.meta.url), "utf8");
    const { texts } = JSON.parse(stored) as { texts: string[] };
    browser.localStorage["zmeika.draft"] = stored;
    assert.equal(new Drafts().current.name, "Cave");
    const { all } = new Drafts();
    assert.deepEqual(
      all.map((draft) => [draft.name, draft.mirror, undoAll(draft)]),
      [
        ["Cave", "two", texts.toReversed()],
        ["Двор", "two", texts.slice(0, 3).toReversed()],
      ],
    );
  });
});
