/** What keeps letters and digits. A slider and a radio button take only arrows. */
export const TYPING = "dialog, textarea, input:not([type=range], [type=radio])";

export function isShortcut({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return ctrlKey || metaKey || altKey;
}

/** Whether the focus is in one of the elements that keep such a key for themselves. */
export function isKeptBy({ target }: KeyboardEvent, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

/** Returns its teardown. */
export function followKeyDown(listener: (event: KeyboardEvent) => void): () => void {
  addEventListener("keydown", listener);
  return () => removeEventListener("keydown", listener);
}
