/** These elements use letters and digits themselves. A slider and a radio button use only arrows. */
export const TYPING = "dialog, textarea, input:not([type=range], [type=radio])";

/** Inside such an element, no key steers a snake or a replay. */
export const KEEPS_KEYS = "[data-keeps-keys]";

export function isShortcut({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return ctrlKey || metaKey || altKey;
}

/** Tells whether the focus is in an element that uses the key itself. */
export function isKeptBy({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

/** Returns a clean-up function. */
export function followKeyDown(listener: (event: KeyboardEvent) => void): () => void {
  addEventListener("keydown", listener);
  return () => removeEventListener("keydown", listener);
}
