import { useLayoutEffect } from "preact/hooks";
import { followReplayKeys } from "./replay-keys.ts";
import type { Viewer } from "./viewer.ts";

/** While a replay is shown, the rest of it is checked, and the keys control it. */
export function useViewer(viewer: Viewer, onClose: () => void, onDamaged: (error: unknown) => void): void {
  useLayoutEffect(() => {
    const shown = new AbortController();
    viewer.checkRest(shown.signal).catch(onDamaged);
    return () => shown.abort();
  }, [viewer]);
  useLayoutEffect(() => followReplayKeys(viewer, onClose), [viewer]);
}
