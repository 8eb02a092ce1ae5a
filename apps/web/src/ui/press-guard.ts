import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";

/** This is longer than a player takes to notice that the game is over and stop steering. */
export const SETTLE_MS = 800;
/** Taps that continue for longer than this are taken as deliberate. */
const LONGEST_MS = 2000;

/**
 * A key or a finger that was down before a control appeared does not press it, and neither does the second half of a
 * double click. Returns a clean-up function.
 */
export function guardHeldPresses(): () => void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  const controlOf = ({ target }: Event): Element | null =>
    target instanceof Element ? target.closest("a, button, label, summary") : null;
  let pressed: EventTarget | null = null;
  let clicked: Element | null = null;
  addEventListener("pointerdown", ({ target }) => (pressed = target), options);
  addEventListener(
    "click",
    (event) => {
      // A phone moves a tap to a nearby control, so a tap counts only if the finger came down on the current screen.
      const isStale = event.detail > 0 && pressed instanceof Element && !pressed.isConnected;
      const isRepeat = event.detail > 1 && clicked?.isConnected === false;
      if (!isRepeat) clicked = controlOf(event);
      if (!(isStale || isRepeat) || !controlOf(event)) return;
      event.preventDefault();
      event.stopPropagation();
    },
    options,
  );
  addEventListener(
    "keydown",
    (event) => {
      const isTyped = event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement;
      if (event.repeat && !isTyped && controlOf(event) && (event.key === "Enter" || event.key === " "))
        event.preventDefault();
    },
    options,
  );
  return () => listening.abort();
}

/** Returns false after a component appears, until no finger has touched the screen for a moment. */
export function useSettled(): boolean {
  const settled = useSignal(false);
  useLayoutEffect(() => {
    const listening = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const deadline = performance.now() + LONGEST_MS;
    const wait = (): void => {
      clearTimeout(timer);
      timer = setTimeout(
        () => {
          listening.abort();
          settled.value = true;
        },
        Math.min(SETTLE_MS, deadline - performance.now()),
      );
    };
    addEventListener("touchstart", wait, { signal: listening.signal });
    wait();
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, [settled]);
  return settled.value;
}
