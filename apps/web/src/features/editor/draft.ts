import { computed, type Signal, signal } from "@preact/signals";
import type { Field, Mirror } from "@zmeika/rules";
import { blank, type Drawing, mapOf, resized } from "./drawing.ts";
import { type History, historyOf, isSameDrawing, stepBack, stepOn, withStep } from "./history.ts";
import { type DraftData, storeDraft } from "./stored-drafts.ts";

/** A draft holds one drawing with its name, its mirror and its undo steps. It stores itself after each change. */
export class Draft {
  readonly id: string;
  /** This drawing includes the stroke in progress. */
  readonly shown = computed(() => this.#stroke.value ?? this.drawing);
  readonly map = computed(() => mapOf(this.shown.value));
  /** The browser refused to store the last change. */
  readonly isUnsaved = signal(false);
  readonly #stroke = signal<Drawing | null>(null);
  readonly #data: Signal<DraftData>;

  constructor(id: string, data: DraftData) {
    this.id = id;
    this.#data = signal(data);
  }

  /** This drawing leaves out the stroke in progress. */
  get drawing(): Drawing {
    return this.#data.value.history.drawing;
  }

  get name(): string {
    return this.#data.value.name;
  }

  get number(): number {
    return this.#data.value.number;
  }

  get isFreshCopy(): boolean {
    return this.#data.value.isFreshCopy;
  }

  get mirror(): Mirror {
    return this.#data.value.mirror;
  }

  get changedAt(): number {
    return this.#data.value.changedAt;
  }

  /** This is false for the empty sheet that the editor shows until something is drawn. */
  get isBegun(): boolean {
    return this.changedAt > 0;
  }

  get mayUndo(): boolean {
    return this.#data.value.history.past.length > 0;
  }

  get mayRedo(): boolean {
    return this.#data.value.history.undone.length > 0;
  }

  /** Takes over what another tab has stored. */
  adopt(data: DraftData): void {
    this.#data.value = data;
  }

  /** Until something is drawn, the sheet has the size of the server's own field. */
  suggest(field: Field): void {
    if (!this.isBegun && !this.#stroke.value)
      this.adopt({ ...this.#data.value, history: historyOf(blank(field)) });
  }

  /** Shows a stroke that is not yet committed. Null removes the stroke. */
  sketch(drawing: Drawing | null): void {
    this.#stroke.value = drawing;
  }

  /** Adds one undo step. */
  commit(drawing: Drawing): void {
    this.#step((history) => withStep(history, drawing));
  }

  /** What earlier resizes cut off comes back, if nothing has been drawn since. */
  resize(side: "width" | "height", length: number): void {
    const earlier: Drawing[] = [];
    for (let { history } = this.#data.value; ;) {
      const { width, height } = history.drawing;
      history = stepBack(history);
      // A resize changes exactly one side. Removing the outer wall changes both, and those walls must stay away.
      if ((history.drawing.width === width) === (history.drawing.height === height)) break;
      earlier.push(history.drawing);
    }
    const whole = earlier.findLast((each) => isSameDrawing(resized(each, this.drawing), this.drawing));
    this.commit(resized(whole ?? this.drawing, { ...this.drawing, [side]: length }));
  }

  undo(): void {
    this.#step(stepBack);
  }

  redo(): void {
    this.#step(stepOn);
  }

  rename(name: string): void {
    this.#change({ name });
  }

  setMirror(mirror: Mirror): void {
    this.#change({ mirror });
  }

  store(): void {
    this.isUnsaved.value = !storeDraft(this.id, this.#data.value);
  }

  #change(changes: Partial<DraftData>): void {
    this.#data.value = { ...this.#data.value, ...changes, isFreshCopy: false, changedAt: Date.now() };
    this.#stroke.value = null;
    this.store();
  }

  #step(take: (history: History) => History): void {
    const history = take(this.#data.value.history);
    if (history === this.#data.value.history) this.sketch(null);
    else this.#change({ history });
  }
}
