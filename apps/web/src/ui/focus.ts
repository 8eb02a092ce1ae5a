/** Moves the focus from any control to the screen as a whole. */
export function focusScreen(): void {
  document.querySelector("main")?.focus({ preventScroll: true });
}

/**
 * Moves the focus to the screen when the focused control disappears. Otherwise Tab starts again from the top, and a
 * screen reader says nothing. Returns a clean-up function.
 */
export function keepFocusOnScreen(): () => void {
  const isLost = (): boolean => document.activeElement === document.body;
  // Focusing makes the browser lay out the page, so it runs in a separate task from the one that opens a match.
  const observer = new MutationObserver(() => isLost() && setTimeout(() => isLost() && focusScreen()));
  observer.observe(document.body, { childList: true, subtree: true });
  return () => observer.disconnect();
}
