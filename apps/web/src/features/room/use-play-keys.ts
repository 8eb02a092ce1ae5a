import { type Signal, useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { isKeptBy, isShortcut } from "../../input/keys.ts";
import { focusScreen } from "../../ui/focus.ts";

/**
 * Shares the keys between the snake, the chat and dialogs, and returns whether the chat is open. When `stage` changes
 * to a value other than null, the keys go back to the snake. While the keyboard `isShared`, one player's stray Enter
 * must not stop the other from steering.
 */
export function usePlayKeys(stage: string | null, isShared = false): Signal<boolean> {
  const chatOpen = useSignal(false);
  useLayoutEffect(() => {
    if (stage === null) return;
    chatOpen.value = false;
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    // If nothing has the focus, the screen gets it without help.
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
    // A button that gets the focus back from a closed dialog would also take the next Enter.
    addEventListener("close", () => stage !== null && focusScreen(), { signal, capture: true });
    return () => listening.abort();
  }, [stage, isShared, chatOpen]);
  return chatOpen;
}
