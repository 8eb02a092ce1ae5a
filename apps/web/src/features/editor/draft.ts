import { computed, signal } from "@preact/signals";
import { type Field, parseMap, STANDARD_OFFER } from "@zmeika/rules";
import { readStored, writeStored } from "../../app/storage.ts";
import { blank, type Drawing, drawingOf, mapOf, type Mirror, MIRRORS, textOf } from "./drawing.ts";

const STORED_AS = "zmeika.draft";
const MOST_STEPS = 200;
/** With this many stored steps, opening a map over the draft can still be undone after a reload. */
const STORED_STEPS = 10;

interface Step {
  readonly drawing: Drawing;
  readonly name: string;
}

/**
 * A draft holds the drawing, its name, its mirror and its undo steps. All tabs share it through the browser's
 * storage.
 */
export class Draft {
  readonly name = computed(() => this.#steps.value.now.name);
  /** This drawing includes the stroke in progress. */
  readonly shown = computed(() => this.#stroke.value ?? this.drawing);
  readonly map = computed(() => mapOf(this.shown.value));
  readonly #mirror = signal<Mirror>("four");
  readonly #stroke = signal<Drawing | null>(null);
  readonly #steps = signal<{ past: readonly Step[]; now: Step; undone: readonly Step[] }>({
    past: [],
    now: { drawing: blank(STANDARD_OFFER.defaults), name: "" },
    undone: [],
  });

  constructor() {
    this.#load();
  }

  /** This drawing leaves out the stroke in progress. */
  get drawing(): Drawing {
    return this.#steps.value.now.drawing;
  }

  get mirror(): Mirror {
    return this.#mirror.value;
  }

  get mayUndo(): boolean {
    return this.#steps.value.past.length > 0;
  }

  get mayRedo(): boolean {
    return this.#steps.value.undone.length > 0;
  }

  /** Follows the changes of other tabs, so that this tab does not overwrite them. Returns a clean-up function. */
  follow(): () => void {
    const onStorage = ({ key }: StorageEvent): void => {
      if (key === STORED_AS) this.#load();
    };
    addEventListener("storage", onStorage);
    return () => removeEventListener("storage", onStorage);
  }

  /** Until something is drawn, the sheet has the size of the server's own field. */
  suggest(field: Field): void {
    const steps = this.#steps.value;
    if (this.mayUndo || this.mayRedo || /[^.]/.test(this.shown.value.cells)) return;
    this.#steps.value = { ...steps, now: { ...steps.now, drawing: blank(field) } };
  }

  /** Shows a stroke that is not yet committed. Null removes the stroke. */
  sketch(drawing: Drawing | null): void {
    this.#stroke.value = drawing;
  }

  /** Adds one undo step. */
  commit(drawing: Drawing, name = this.name.value): void {
    const { past, now } = this.#steps.value;
    const isSame = drawing.width === now.drawing.width && drawing.cells === now.drawing.cells;
    if (!isSame)
      this.#steps.value = { past: [...past.slice(1 - MOST_STEPS), now], now: { drawing, name }, undone: [] };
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

  /** Renames the earlier steps with the same name too, so that undoing a stroke keeps the new name. */
  rename(name: string): void {
    const { past, now, undone } = this.#steps.value;
    const other = past.findLastIndex((step) => step.name !== now.name);
    this.#steps.value = {
      past: past.map((step, index) => (index > other ? { ...step, name } : step)),
      now: { ...now, name },
      undone,
    };
    this.#settle();
  }

  chooseMirror(mirror: Mirror): void {
    this.#mirror.value = mirror;
    this.#settle();
  }

  #load(): void {
    const { names, texts, mirror } = readStored("localStorage", STORED_AS);
    const past = (Array.isArray(texts) ? texts : []).flatMap((text, index): Step[] => {
      try {
        const name: unknown = Array.isArray(names) ? names[index] : "";
        return [
          { drawing: drawingOf(parseMap(String(text), "").map), name: typeof name === "string" ? name : "" },
        ];
      } catch {
        return [];
      }
    });
    const now = past.pop();
    if (now) this.#steps.value = { past, now, undone: [] };
    this.#mirror.value = MIRRORS.find((each) => each === mirror) ?? "four";
  }

  #settle(): void {
    const { past, now } = this.#steps.value;
    this.#stroke.value = null;
    const steps = [...past.slice(-STORED_STEPS), now];
    writeStored("localStorage", STORED_AS, {
      version: 1,
      mirror: this.mirror,
      names: steps.map(({ name }) => name),
      texts: steps.map(({ drawing }) => textOf(drawing)),
    });
  }
}
