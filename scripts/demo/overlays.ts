// Styles are set through `style`, because the page's content security policy does not allow an added style sheet.
import type { Page } from "playwright-core";

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Piece {
  readonly text: string;
  readonly style: string;
}

const CAPTION = `z-index: 1001; left: 50%; translate: -50%; padding: 7px 24px; border-radius: 16px;
  background: #070c18e8; color: #fff; font: 800 27px Nunito, sans-serif; white-space: nowrap`;
const POINTER = `width: 30px; height: 30px; translate: -50% -50%; border: 3px solid #fff; border-radius: 50%;
  background: #fff6; box-shadow: 0 2px 8px #000`;
const CARD = `inset: 0; display: grid; place-content: center; justify-items: center; gap: 20px; color: #fff;
  background: radial-gradient(#070c18e6 25%, #070c1866); font-family: Nunito, sans-serif`;

/** Replaces the overlay that has this id. */
export function overlay(page: Page, id: string, style: string, lines: readonly Piece[]): Promise<void> {
  return page.evaluate(
    ({ id, style, lines }) => {
      document.getElementById(id)?.remove();
      const box = Object.assign(document.createElement("div"), { id });
      box.style.cssText = `position: fixed; z-index: 1000; pointer-events: none; ${style}`;
      for (const { text, style } of lines) {
        const line = box.appendChild(document.createElement("div"));
        line.textContent = text;
        line.style.cssText = style;
      }
      document.body.append(box);
    },
    { id, style, lines },
  );
}

export function showCaption(page: Page, text: string, edge: "top" | "bottom" = "bottom"): Promise<void> {
  return overlay(page, "demo-caption", text ? `${CAPTION}; ${edge}: 12px` : "", [{ text, style: "" }]);
}

/** A screenshot does not show the mouse pointer, so this draws one. */
export function showPointer(page: Page, { x, y }: Point): Promise<void> {
  return overlay(page, "demo-pointer", `${POINTER}; left: ${x}px; top: ${y}px`, []);
}

export function showCard(page: Page, lines: readonly Piece[]): Promise<void> {
  return overlay(page, "demo-card", CARD, lines);
}
