/** Takes the keys from whatever has them, and gives them to the screen as a whole. */
export function focusScreen(): void {
  document.querySelector("main")?.focus({ preventScroll: true });
}

/** When the focused control goes, a browser starts again from the top and a screen reader says nothing. Returns its teardown. */
export function keepFocusOnScreen(): () => void {
  const observer = new MutationObserver(() => {
    if (document.activeElement === document.body) focusScreen();
  });
  observer.observe(document.body, { childList: true, subtree: true });
  return () => observer.disconnect();
}
