// Each draft has its own entry in the browser's storage, so that two tabs never overwrite each other's drafts.
import { type Mirror, MIRRORS, parseMap } from "@zmeika/rules";
import { readStored, storedKeys, writeStored } from "../../app/storage.ts";
import { type Drawing, drawingOf, textOf } from "./drawing.ts";
import { type History, historyOf, isPatch, withStep } from "./history.ts";

/** A draft's entry has this name, followed by the draft's id. */
export const DRAFT_PREFIX = "zmeika.draft.";
/** Release 0.2.0 kept its only draft under this name. */
const SINGLE_DRAFT = "zmeika.draft";
const VERSION = 2;

export interface DraftData {
  readonly name: string;
  /** The number tells drafts without a name apart. */
  readonly number: number;
  /** The draft was opened as a copy of a map, and has not been changed since. */
  readonly isFreshCopy: boolean;
  readonly mirror: Mirror;
  readonly history: History;
  /** This is in milliseconds since 1970. It is 0 for an empty sheet that has not been stored. */
  readonly changedAt: number;
}

export function newDraftId(): string {
  return Math.random().toString(36).slice(2);
}

export function storedDraftIds(): string[] {
  return storedKeys("localStorage")
    .filter((key) => key.startsWith(DRAFT_PREFIX))
    .map((key) => key.slice(DRAFT_PREFIX.length));
}

/** Returns null if there is no such draft, or if it is damaged. */
export function loadDraft(id: string): DraftData | null {
  const { text, name, number, isFreshCopy, mirror, past, undone, changedAt } = readStored(
    "localStorage",
    DRAFT_PREFIX + id,
  );
  const drawing = drawingIn(text);
  const patches = (list: unknown): string[] => (Array.isArray(list) && list.every(isPatch) ? list : []);
  return (
    drawing && {
      name: nameIn(name),
      number: typeof number === "number" ? number : 1,
      isFreshCopy: isFreshCopy === true,
      mirror: mirrorIn(mirror),
      history: { drawing, past: patches(past), undone: patches(undone) },
      changedAt: typeof changedAt === "number" ? changedAt : 1,
    }
  );
}

/** If the storage is nearly full, the oldest steps are left out. Returns false if not even the drawing fits. */
export function storeDraft(id: string, { history, ...rest }: DraftData): boolean {
  const text = textOf(history.drawing);
  for (let steps = Math.max(history.past.length, history.undone.length); ; steps >>= 1) {
    const [past, undone] = [history.past, history.undone].map((list) =>
      steps > 0 ? list.slice(-steps) : [],
    );
    if (writeStored("localStorage", DRAFT_PREFIX + id, { version: VERSION, ...rest, text, past, undone }))
      return true;
    if (steps === 0) return false;
  }
}

export function removeDraft(id: string): void {
  writeStored("localStorage", DRAFT_PREFIX + id, null);
}

/**
 * Reads the draft of release 0.2.0 with all its steps. A map that was opened over another had a name of its own, so
 * each earlier name becomes a draft too. The present drawing comes last.
 */
export function loadSingleDraft(): DraftData[] {
  const { names, texts, mirror } = readStored("localStorage", SINGLE_DRAFT);
  const drafts: DraftData[] = [];
  for (const [index, text] of (Array.isArray(texts) ? texts : []).entries()) {
    const drawing = drawingIn(text);
    if (!drawing) continue;
    const name = nameIn(Array.isArray(names) && names[index]);
    const before = drafts.at(-1);
    const history = before ? withStep(before.history, drawing) : historyOf(drawing);
    if (before && (before.name === name || !/[^.]/.test(before.history.drawing.cells))) drafts.pop();
    drafts.push({
      name,
      number: drafts.length + 1,
      isFreshCopy: false,
      mirror: mirrorIn(mirror),
      history,
      changedAt: 0,
    });
  }
  return drafts;
}

export function removeSingleDraft(): void {
  writeStored("localStorage", SINGLE_DRAFT, null);
}

function drawingIn(text: unknown): Drawing | null {
  try {
    return typeof text === "string" ? drawingOf(parseMap(text, "").map) : null;
  } catch {
    return null;
  }
}

function nameIn(name: unknown): string {
  return typeof name === "string" ? name : "";
}

function mirrorIn(mirror: unknown): Mirror {
  return MIRRORS.find((each) => each === mirror) ?? "four";
}
