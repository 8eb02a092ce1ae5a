/** Takes the keys from whatever has them, and gives them to the screen as a whole. */
export function focusScreen(): void {
  document.querySelector("main")?.focus({ preventScroll: true });
}

/** When the focused control goes, a browser starts again from the top and a screen reader says nothing. Returns its teardown. */
export function keepFocusOnScreen(): () => void {
  const isLost = (): boolean => document.activeElement === document.body;
  // In a task of its own: taking the focus lays the page out, which would double the task that opens a match.
  const observer = new MutationObserver(() => isLost() && setTimeout(() => isLost() && focusScreen()));
  observer.observe(document.body, { childList: true, subtree: true });
  return () => observer.disconnect();
}
