/** Moves the focus from any control to the screen as a whole. */
export function focusScreen(): void {
  document.querySelector("main")?.focus({ preventScroll: true });
}

/** Takes the focus only if no control has it, as after a form has gone. */
export function takeLostFocus(element: HTMLElement | null): void {
  if (document.activeElement?.matches("body, main")) element?.focus();
}

/**
 * Moves the focus to the screen when the focused control disappears. Otherwise Tab starts again from the top, and a
 * screen reader says nothing. Returns a clean-up function.
 */
export function keepFocusOnScreen(): () => void {
  const isLost = (): boolean => document.activeElement === document.body;
  const restore = (): void => {
    // A dialog keeps the focus from the screen, and the browser heeds `autofocus` only when it opens.
    takeLostFocus(document.querySelector("dialog[open] [autofocus]"));
    if (isLost()) focusScreen();
  };
  // Focusing makes the browser lay out the page, so it runs in a separate task from the one that opens a match.
  const observer = new MutationObserver(() => isLost() && setTimeout(restore));
  observer.observe(document.body, { childList: true, subtree: true });
  return () => observer.disconnect();
}
