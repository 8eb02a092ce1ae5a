import { type Signal, useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { isKeptBy, isShortcut } from "../../input/keys.ts";
import { focusScreen } from "../../ui/focus.ts";

/**
 * Shares the keys between the snake, the chat and dialogs. Each change of `stage` to anything but null clears
 * whatever is in the way of steering. While the keyboard `isShared`, one player's stray Enter must not take
 * it from the other. Returns whether the chat is open.
 */
export function usePlayKeys(stage: string | null, isShared = false): Signal<boolean> {
  const chatOpen = useSignal(false);
  useLayoutEffect(() => {
    if (stage === null) return;
    chatOpen.value = false;
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    // A focus that is nowhere comes to the screen by itself.
    if (document.activeElement !== document.body) focusScreen();
  }, [stage, chatOpen]);

  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener(
      "keydown",
      (event) => {
        const isTaken = isKeptBy(event, "button, a, input, select, summary, dialog");
        if (event.key !== "Enter" || event.repeat || isTaken || isShared || isShortcut(event)) return;
        event.preventDefault();
        chatOpen.value = true;
        document.querySelector<HTMLElement>(".chat input")?.focus();
      },
      { signal },
    );
    // A button that was clicked would keep the focus, and take the next Enter for itself.
    addEventListener(
      "click",
      ({ detail }) => {
        if (detail > 0 && stage !== null && document.activeElement?.matches("main button:not(dialog *)"))
          focusScreen();
      },
      { signal },
    );
    // So would the one that a dialog gives it back to.
    addEventListener("close", () => stage !== null && focusScreen(), { signal, capture: true });
    return () => listening.abort();
  }, [stage, isShared, chatOpen]);
  return chatOpen;
}
