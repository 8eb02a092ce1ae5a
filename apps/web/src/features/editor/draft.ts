import { computed, signal } from "@preact/signals";
import { parseMap, STANDARD_OFFER } from "@zmeika/rules";
import { readStored, writeStored } from "../../app/storage.ts";
import { blank, type Drawing, drawingOf, mapOf, textOf } from "./drawing.ts";

const STORED_AS = "zmeika.draft";
const MOST_STEPS = 200;
/** Enough that a map which was opened over the draft can be undone after a reload. */
const STORED_STEPS = 10;

/** The drawing, its name and its steps. It is kept in the browser. */
export class Draft {
  readonly name = signal("");
  /** With the stroke that is under way. */
  readonly shown = computed(() => this.#stroke.value ?? this.#steps.value.now);
  readonly map = computed(() => mapOf(this.shown.value));
  readonly #stroke = signal<Drawing | null>(null);
  readonly #steps = signal({
    past: [] as readonly Drawing[],
    now: blank(STANDARD_OFFER.defaults),
    undone: [] as readonly Drawing[],
  });

  constructor() {
    const { name, texts } = readStored("localStorage", STORED_AS);
    const past = (Array.isArray(texts) ? texts : []).flatMap((text) => {
      try {
        return drawingOf(parseMap(String(text), "").map);
      } catch {
        return [];
      }
    });
    const now = past.pop();
    if (now) this.#steps.value = { past, now, undone: [] };
    if (typeof name === "string") this.name.value = name;
  }

  /** Without the stroke that is under way. */
  get drawing(): Drawing {
    return this.#steps.value.now;
  }

  get mayUndo(): boolean {
    return this.#steps.value.past.length > 0;
  }

  get mayRedo(): boolean {
    return this.#steps.value.undone.length > 0;
  }

  /** Shows a stroke before it counts. Null takes it back. */
  sketch(drawing: Drawing | null): void {
    this.#stroke.value = drawing;
  }

  /** One step for undo. */
  commit(drawing: Drawing): void {
    const { past, now } = this.#steps.value;
    const isSame = drawing.width === now.width && drawing.cells === now.cells;
    if (!isSame) this.#steps.value = { past: [...past.slice(1 - MOST_STEPS), now], now: drawing, undone: [] };
    this.#settle();
  }

  undo(): void {
    const { past, now, undone } = this.#steps.value;
    const before = past.at(-1);
    if (before) this.#steps.value = { past: past.slice(0, -1), now: before, undone: [...undone, now] };
    this.#settle();
  }

  redo(): void {
    const { past, now, undone } = this.#steps.value;
    const after = undone.at(-1);
    if (after) this.#steps.value = { past: [...past, now], now: after, undone: undone.slice(0, -1) };
    this.#settle();
  }

  rename(name: string): void {
    this.name.value = name;
    this.#settle();
  }

  #settle(): void {
    const { past, now } = this.#steps.value;
    this.#stroke.value = null;
    const texts = [...past.slice(-STORED_STEPS), now].map(textOf);
    writeStored("localStorage", STORED_AS, { version: 1, name: this.name.value, texts });
  }
}
