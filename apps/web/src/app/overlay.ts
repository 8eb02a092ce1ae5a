import { signal } from "@preact/signals";
import type { VNode } from "preact";

/** This screen stands in for the present one and has no address. The present one returns when it closes. */
export const overlay = signal<VNode | null>(null);

/** The screen gets an entry in the browser's history, so that Back closes it. */
export function showOverlay(screen: VNode): void {
  if (!overlay.peek()) {
    history.pushState(history.state, "");
    addEventListener("popstate", () => (overlay.value = null), { once: true });
  }
  overlay.value = screen;
}

export function closeOverlay(): void {
  history.back();
}
