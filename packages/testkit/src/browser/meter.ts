import type { Browser, Page } from "playwright-core";
import { type ServerProcess, spawnScriptServer } from "../processes.ts";
import { until } from "../until.ts";
import { click } from "./chromium.ts";

export interface Meter {
  frames: { at: number; scriptMs: number; drawCalls: number }[];
  buffers: number;
  textures: number;
  programs: number;
  /** This counts all shader programs that were compiled, including those deleted since. */
  compiled: number;
  /** These are the times when a match's clock first appeared, and when a place was last finished. */
  countdownAt: number;
  settledAt: number;
}

const PATIENCE_MS = 300_000;

/**
 * This script runs in the page and counts calls to the browser's API. The frames come from the page's `?trace`
 * option.
 */
const INSTALL = `{
  const meter = (window.meter = { frames: [], buffers: 0, textures: 0, programs: 0, compiled: 0, countdownAt: 0, settledAt: 0 });
  Object.defineProperty(meter, "frame", { writable: true });
  let [drawCalls, isInFrame] = [0, false];
  const count = (name, tally) => {
    const original = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...args) {
      tally();
      const isSkipped = meter.isBlind && isInFrame && /^(draw|clear|blit)/.test(name);
      return isSkipped ? undefined : original.apply(this, args);
    };
  };
  for (const name of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"]) count(name, () => drawCalls++);
  for (const name of ["clear", "blitFramebuffer"]) count(name, () => {});
  count("linkProgram", () => [meter.programs++, meter.compiled++]);
  count("deleteProgram", () => meter.programs--);
  count("createBuffer", () => meter.buffers++);
  count("deleteBuffer", () => meter.buffers--);
  count("createTexture", () => meter.textures++);
  count("deleteTexture", () => meter.textures--);

  new MutationObserver((_, observer) => {
    if (!document.querySelector("[role=timer]")) return;
    meter.countdownAt = performance.now();
    console.timeStamp("countdown");
    observer.disconnect();
  }).observe(document, { childList: true, subtree: true });
  addEventListener("zmeika:frame", ({ detail }) => {
    if (detail.isSettled && !meter.frame?.isSettled) meter.settledAt = performance.now();
    meter.frame = detail;
  });

  const request = requestAnimationFrame;
  window.requestAnimationFrame = (draw) => request((now) => {
    const at = performance.now();
    [drawCalls, isInFrame] = [0, true];
    draw(now);
    isInFrame = false;
    if (drawCalls > 0) meter.frames.push({ at, scriptMs: performance.now() - at, drawCalls });
  });
}`;

export async function meteredPage(
  browser: Browser,
  quality: string,
  width: number,
  height: number,
  locale = "en",
): Promise<Page> {
  const page = await browser.newPage({ viewport: { width, height }, locale });
  const settings = JSON.stringify(JSON.stringify({ version: 1, quality }));
  await page.addInitScript(`localStorage.setItem("zmeika.settings", ${settings});${INSTALL}`);
  return page;
}

export function readMeter(page: Page): Promise<Meter> {
  return page.evaluate<Meter>("window.meter");
}

/** Skips the WebGL draw calls, which are very slow without a graphics card. All other WebGL calls are still made. */
export async function drawBlind(page: Page, isBlind: boolean): Promise<void> {
  await page.evaluate(`window.meter.isBlind = ${String(isBlind)}`);
}

/** The page's content security policy stops Playwright from waiting for an expression, so this polls instead. */
export async function untilInPage(page: Page, expression: string): Promise<void> {
  await until(() => page.evaluate<boolean>(expression), expression, PATIENCE_MS);
}

export async function seeFrames(page: Page, count: number): Promise<void> {
  const drawn = await page.evaluate<number>("window.meter.frames.length");
  await untilInPage(page, `window.meter.frames.length >= ${drawn + count}`);
}

export async function seePlace(page: Page, place: string): Promise<void> {
  await seeFrames(page, 2);
  await untilInPage(
    page,
    `window.meter.frame.isSettled && window.meter.frame.appearance.place === "${place}"`,
  );
}

export function spawnStagedServer(): Promise<ServerProcess> {
  return spawnScriptServer(new URL("../staging/staged-server.ts", import.meta.url));
}

/** The name of a room on the staged server consists of its place and its game. */
export async function watchStaged(page: Page, room: string): Promise<void> {
  await page.evaluate(`location.hash = "#/game/${room}"`);
  await click(page, "Watch");
  await page.getByText("Snake 4").first().waitFor();
  await seePlace(page, room.split("-")[0] ?? "");
}
