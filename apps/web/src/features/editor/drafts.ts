import { type Signal, signal } from "@preact/signals";
import { STANDARD_OFFER } from "@zmeika/rules";
import { readStored, writeStored } from "../../app/storage.ts";
import { Draft } from "./draft.ts";
import { blank, type Drawing, type Mirror } from "./drawing.ts";
import { historyOf, isSameDrawing } from "./history.ts";
import {
  loadDraft,
  loadSingleDraft,
  newDraftId,
  removeDraft,
  removeSingleDraft,
  storedDraftIds,
} from "./stored-drafts.ts";

/** Each tab remembers which draft it has open. */
const OPEN_DRAFT = "zmeika.editor";

/** Holds all the drafts of this browser, and the one that is open. */
export class Drafts {
  readonly #all = signal<readonly Draft[]>([]);
  readonly #open: Signal<Draft>;

  constructor() {
    const moved = loadSingleDraft().map((data, index, { length }) => {
      const draft = new Draft(newDraftId(), data);
      draft.change({ changedAt: Date.now() - length + index });
      return draft;
    });
    if (!moved.some((draft) => draft.isUnsaved.value)) removeSingleDraft();
    const sheet = emptySheet();
    this.#all.value = [...moved, sheet];
    this.#open = signal(sheet);
    const { id } = readStored("sessionStorage", OPEN_DRAFT);
    this.refresh(id);
  }

  /** The draft that was changed last comes first. */
  get all(): Draft[] {
    return this.#all.value.filter(({ isBegun }) => isBegun).sort((a, b) => b.changedAt - a.changedAt);
  }

  get current(): Draft {
    return this.#open.value;
  }

  open(draft: Draft): void {
    this.#all.value = [draft, ...this.#all.value.filter((other) => other !== draft)];
    this.#open.value = draft;
    writeStored("sessionStorage", OPEN_DRAFT, { id: draft.id });
  }

  /** Opens a new draft, and leaves the others as they are. */
  start(drawing: Drawing, name = ""): void {
    const draft = emptySheet(this.current.mirror);
    draft.change({ name, history: historyOf(drawing) });
    this.open(draft);
  }

  /** Opens the draft that shows exactly this drawing, or else a new one. */
  edit(drawing: Drawing, name: string): void {
    const same = [this.current, ...this.all].find(
      (each) => each.isBegun && isSameDrawing(each.drawing, drawing),
    );
    if (same) this.open(same);
    else this.start(drawing, name);
  }

  remove(draft: Draft): void {
    removeDraft(draft.id);
    this.#all.value = this.#all.value.filter((other) => other !== draft);
    if (draft === this.current) this.open(this.all[0] ?? emptySheet());
  }

  /** Takes in what other tabs have stored or deleted. A tab that has no draft open gets `wanted`, or the latest. */
  refresh(wanted?: unknown): void {
    const held = this.#all.value.filter((draft) => !draft.isBegun || draft.isUnsaved.value);
    const stored = storedDraftIds().flatMap((id) => {
      const data = held.some((draft) => draft.id === id) ? null : loadDraft(id);
      if (!data) return [];
      const known = this.#all.value.find((draft) => draft.id === id);
      known?.adopt(data);
      return known ?? new Draft(id, data);
    });
    this.#all.value = [...held, ...stored];
    const { all, current } = this;
    if (all.includes(current)) return;
    this.open(all.find(({ id }) => id === wanted) ?? all[0] ?? (current.isBegun ? emptySheet() : current));
  }
}

function emptySheet(mirror: Mirror = "four"): Draft {
  return new Draft(newDraftId(), {
    name: "",
    mirror,
    history: historyOf(blank(STANDARD_OFFER.defaults)),
    changedAt: 0,
  });
}
