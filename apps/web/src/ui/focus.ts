/** Moves the focus from any control to the screen as a whole. */
export function focusScreen(): void {
  document.querySelector("main")?.focus({ preventScroll: true });
}

/**
 * When the focused control disappears, moves the focus to the nearest thing that can hold it. Otherwise Tab starts
 * again from the top, and a screen reader says nothing. Returns a clean-up function.
 */
export function keepFocusOnScreen(): () => void {
  const isLost = (): boolean => document.activeElement === document.body;
  let section: HTMLElement | null = null;
  const remember = (): void => {
    section = document.activeElement?.closest("section[tabindex]") ?? null;
  };
  const restore = (): void => {
    // The browser heeds a dialog's `autofocus` only when it opens.
    if (isLost()) (document.querySelector<HTMLElement>("dialog[open] [autofocus]") ?? section)?.focus();
    if (isLost()) focusScreen();
  };
  document.addEventListener("focusin", remember);
  // Focusing makes the browser lay out the page, so it runs in a separate task from the one that opens a match.
  const observer = new MutationObserver(() => isLost() && setTimeout(restore));
  observer.observe(document.body, { childList: true, subtree: true });
  return () => {
    observer.disconnect();
    document.removeEventListener("focusin", remember);
  };
}
