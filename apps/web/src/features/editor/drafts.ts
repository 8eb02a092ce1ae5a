import { type Signal, signal } from "@preact/signals";
import { STANDARD_OFFER } from "@zmeika/rules";
import { readStored, writeStored } from "../../app/storage.ts";
import { Draft } from "./draft.ts";
import { blank, type Drawing } from "./drawing.ts";
import { historyOf, isSameDrawing } from "./history.ts";
import {
  type DraftData,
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
  /** These drafts come from release 0.2.0, whose entry stays until they are all stored. */
  readonly #moved = loadSingleDraft().map((data, index, { length }) =>
    storedDraft({ ...data, changedAt: Date.now() - length + index }),
  );

  constructor() {
    const sheet = emptySheet();
    this.#all.value = [...this.#moved, sheet];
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

  get unsaved(): Draft[] {
    return this.all.filter((draft) => draft.isUnsaved.value);
  }

  open(draft: Draft): void {
    this.#all.value = [draft, ...this.#all.value.filter((other) => other !== draft)];
    this.#open.value = draft;
    writeStored("sessionStorage", OPEN_DRAFT, { id: draft.id });
  }

  /** Opens a new draft, and leaves the others as they are. */
  start(drawing: Drawing, name = "", isFreshCopy = false): void {
    const number = Math.max(0, ...this.all.map((draft) => draft.number)) + 1;
    const { mirror } = this.current;
    this.open(
      storedDraft({ name, number, isFreshCopy, mirror, history: historyOf(drawing), changedAt: Date.now() }),
    );
  }

  /** Opens the draft that shows exactly this drawing, or else a new one. An original comes before its copy. */
  edit(drawing: Drawing, name: string): void {
    const same = this.#showing(drawing);
    const draft = same.find(({ isFreshCopy }) => !isFreshCopy) ?? same[0];
    if (draft) this.open(draft);
    else this.start(drawing, name);
  }

  /** Opens a copy that nobody has changed, so that the original stays as it is and copies do not pile up. */
  copy(drawing: Drawing, name: string): void {
    const draft = this.#showing(drawing).find(({ isFreshCopy }) => isFreshCopy);
    if (draft) this.open(draft);
    else this.start(drawing, name, true);
  }

  remove(draft: Draft): void {
    removeDraft(draft.id);
    this.#all.value = this.#all.value.filter((other) => other !== draft);
    if (draft === this.current) this.open(this.all[0] ?? emptySheet());
    this.#storeUnsaved();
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
    this.#storeUnsaved();
    const { all, current } = this;
    if (all.includes(current)) return;
    this.open(all.find(({ id }) => id === wanted) ?? all[0] ?? (current.isBegun ? emptySheet() : current));
  }

  #showing(drawing: Drawing): Draft[] {
    return [this.current, ...this.all].filter((each) => each.isBegun && isSameDrawing(each.drawing, drawing));
  }

  /** A deleted draft may have made room. */
  #storeUnsaved(): void {
    for (const draft of this.unsaved) draft.store();
    if (!this.unsaved.some((draft) => this.#moved.includes(draft))) removeSingleDraft();
  }
}

function storedDraft(data: DraftData): Draft {
  const draft = new Draft(newDraftId(), data);
  draft.store();
  return draft;
}

function emptySheet(): Draft {
  return new Draft(newDraftId(), {
    name: "",
    number: 1,
    isFreshCopy: false,
    mirror: "four",
    history: historyOf(blank(STANDARD_OFFER.defaults)),
    changedAt: 0,
  });
}
