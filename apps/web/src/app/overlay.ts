import { signal } from "@preact/signals";
import type { VNode } from "preact";

/** This screen stands in for the present one and has no address. The present one returns when it closes. */
export const overlay = signal<VNode | null>(null);

/** The open overlays are listed from the bottom up. Each one's id is in its entry of the browser's history. */
let pile: { readonly id: number; screen: VNode }[] = [];
/** While the browser stands on an entry without an overlay, this is its address. */
let uncoveredAt: string | null = null;

/**
 * The screen gets an entry in the browser's history, so that Back closes it. It replaces an overlay of its own kind,
 * and lies over any other. A covered screen is built anew when it returns, so its props must hold its state.
 */
export function showOverlay(screen: VNode): void {
  if (!overlay.peek()) pile = [];
  const top = pile.at(-1);
  if (top?.screen.type === screen.type) top.screen = screen;
  else {
    const id = Date.now();
    pile.push({ id, screen });
    uncoveredAt = null;
    history.pushState({ ...history.state, overlay: id, overlays: pile.length }, "");
    addEventListener("popstate", uncover);
  }
  overlay.value = screen;
}

export function closeOverlay(): void {
  history.back();
}

export function closeAllOverlays(): void {
  if (!overlay.peek()) return;
  overlay.value = null;
  history.go(-pile.length);
}

function uncover(): void {
  const { overlay: shown } = Object(history.state) as { overlay?: number };
  // Forward leads to an overlay that is gone. Its entry would close the present one, or swallow the next Back.
  const isAhead = shown !== undefined && pile.every(({ id }) => id < shown);
  const isOverPresent = overlay.peek() !== null || uncoveredAt === location.href;
  uncoveredAt = shown === undefined ? location.href : null;
  if (isAhead && isOverPresent) {
    history.back();
    return;
  }
  pile = overlay.peek() ? pile.slice(0, pile.findIndex(({ id }) => id === shown) + 1) : [];
  overlay.value = pile.at(-1)?.screen ?? null;
}
