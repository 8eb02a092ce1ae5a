import { useLayoutEffect } from "preact/hooks";
import { followKeyDown, isKeptBy, isShortcut } from "../../input/keys.ts";
import { focusScreen } from "../../ui/focus.ts";
import type { LocalGame } from "./local-game.ts";

/** Starts the game, and pauses it by key or when the player looks away. Returns what the pause button does. */
export function usePause(game: LocalGame, isPlaying: boolean): () => void {
  const toggle = (): void => {
    if (game.isPaused) game.resume(performance.now());
    else game.pause();
    focusScreen();
  };
  useLayoutEffect(() => {
    if (!isPlaying) return undefined;
    toggle();
    // The player cannot steer from another tab or from the settings.
    const listening = new AbortController();
    const { signal } = listening;
    document.addEventListener("visibilitychange", () => game.pause(), { signal });
    addEventListener(
      "focusin",
      (event) => {
        if (isKeptBy(event, "dialog")) game.pause();
      },
      { signal },
    );
    const stopFollowing = followKeyDown((event) => {
      const isPauseKey = event.code === "KeyP" || event.key === "Escape";
      if (isPauseKey && !event.repeat && !isShortcut(event) && !isKeptBy(event, "dialog")) toggle();
    });
    return () => {
      stopFollowing();
      listening.abort();
    };
  }, [game, isPlaying]);
  return toggle;
}
