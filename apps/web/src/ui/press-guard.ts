import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";

/** This is longer than a player takes to notice that the game is over and stop steering. */
const SETTLE_MS = 800;
/** Taps that continue for longer than this are taken as deliberate. */
const LONGEST_MS = 2000;

/** A key or a finger that was down before a button appeared does not press it. Returns a clean-up function. */
export function guardHeldPresses(): () => void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  const buttonOf = ({ target }: Event): Element | null =>
    target instanceof Element ? target.closest("button") : null;
  let pressed: EventTarget | null = null;
  addEventListener("pointerdown", ({ target }) => (pressed = target), options);
  addEventListener(
    "click",
    (event) => {
      // A phone moves a tap to a nearby button, so a tap counts only if the finger came down on the current screen.
      const isStale = event.detail > 0 && pressed instanceof Element && !pressed.isConnected;
      if (!isStale || !buttonOf(event)) return;
      event.preventDefault();
      event.stopPropagation();
    },
    options,
  );
  addEventListener(
    "keydown",
    (event) => {
      if (event.repeat && buttonOf(event) && (event.key === "Enter" || event.key === " "))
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
