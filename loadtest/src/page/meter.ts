import type { Browser, Page } from "playwright-core";

export interface Meter {
  frames: { at: number; scriptMs: number; drawCalls: number }[];
  buffers: number;
  textures: number;
}

/** Runs in the page, as text, and counts at the browser's own API, so the page needs no hooks. */
const INSTALL = `{
  const meter = (window.meter = { frames: [], buffers: 0, textures: 0 });
  let drawCalls = 0;
  const count = (name, tally) => {
    const original = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...args) {
      tally();
      return original.apply(this, args);
    };
  };
  for (const name of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"]) count(name, () => drawCalls++);
  count("createBuffer", () => meter.buffers++);
  count("deleteBuffer", () => meter.buffers--);
  count("createTexture", () => meter.textures++);
  count("deleteTexture", () => meter.textures--);

  const request = requestAnimationFrame;
  window.requestAnimationFrame = (draw) => request((now) => {
    const at = performance.now();
    drawCalls = 0;
    draw(now);
    if (drawCalls > 0) meter.frames.push({ at, scriptMs: performance.now() - at, drawCalls });
  });
}`;

export async function meteredPage(
  browser: Browser,
  quality: string,
  width: number,
  height: number,
): Promise<Page> {
  const page = await browser.newPage({ viewport: { width, height }, locale: "en" });
  const settings = JSON.stringify(JSON.stringify({ version: 1, quality }));
  await page.addInitScript(`localStorage.setItem("zmeika.settings", ${settings});${INSTALL}`);
  return page;
}

export function readMeter(page: Page): Promise<Meter> {
  return page.evaluate<Meter>("window.meter");
}

export function click(page: Page, name: string): Promise<void> {
  return page.getByRole("button", { name, exact: true }).click();
}
