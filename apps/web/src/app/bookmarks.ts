/** This is where the reader left a page: the scroll, what they unfolded, and the control that they pressed. */
interface Bookmark {
  top: number;
  /** The page's parts keep values here by name, such as the length of an unfolded list. */
  readonly kept: Record<string, unknown>;
  /** Several controls can have one name, as a bot's links in two tables do. */
  pressed?: { readonly name: string | null; readonly index: number };
}

const CONTROLS = "a, button";

const bookmarks = new Map<string, Bookmark>();

/** Returns the present page's bookmark, to read and to change. */
export function bookmark(): Bookmark {
  const mark = bookmarks.get(location.hash) ?? { top: 0, kept: {} };
  bookmarks.set(location.hash, mark);
  return mark;
}

/** A new visit to a page starts at its top. */
export function dropBookmark(): void {
  bookmarks.delete(location.hash);
}

/** Returns the reader to their place as soon as the page has loaded that far. Returns a clean-up function. */
export function keepPlace(box: Element): () => void {
  const { top, pressed } = bookmark();
  const named = (name: string | null): HTMLElement[] =>
    [...box.querySelectorAll<HTMLElement>(CONTROLS)].filter((control) => nameOf(control) === name);
  const restore = (): void => {
    const control = pressed && named(pressed.name)[pressed.index];
    control?.focus({ preventScroll: true });
    box.scrollTo({ top });
    if (box.scrollTop >= top - 1 && (control || !pressed)) stop();
  };
  const observer = new MutationObserver(restore);
  const waiting = new AbortController();
  const stop = (): void => {
    observer.disconnect();
    waiting.abort();
  };
  observer.observe(box, { childList: true, subtree: true });
  for (const type of ["wheel", "pointerdown", "keydown"])
    addEventListener(type, stop, { passive: true, capture: true, signal: waiting.signal });
  if (top > 0 || pressed) restore();
  else stop();
  box.addEventListener("scroll", () => (bookmark().top = box.scrollTop));
  box.addEventListener("click", ({ target }) => {
    // The last scroll is reported only with the next frame, when the page may be gone.
    bookmark().top = box.scrollTop;
    const control = target instanceof Element && target.closest<HTMLElement>(CONTROLS);
    if (!control) delete bookmark().pressed;
    else bookmark().pressed = { name: nameOf(control), index: named(nameOf(control)).indexOf(control) };
  });
  return stop;
}

function nameOf(control: Element): string | null {
  return control.getAttribute("href") ?? control.textContent;
}
