import type { Page } from "playwright-core";

const PROJECTORS = [
  [1024, 768],
  [1280, 720],
  [1920, 1080],
];

/** This function is a string, because the test's compiler would add helper functions that the page lacks. */
const INSPECT = `[...document.querySelectorAll("main :is(h1, .news, bdi, .entry-code > b)")].flatMap((text) => {
  const range = new Range();
  range.selectNodeContents(text);
  const { left, top, right, bottom } = range.getBoundingClientRect();
  const size = parseFloat(getComputedStyle(text).fontSize);
  // A line's box is taller than its letters.
  const spare = size / 4;
  for (let box = text; box !== document.body; box = box.parentElement) {
    const edge = box.getBoundingClientRect();
    const isOutside = left < edge.left - 1 || right > edge.right + 1 || top < edge.top - spare || bottom > edge.bottom + spare;
    if (isOutside && box.matches("main, [data-fit], bdi")) return "cut off: " + text.textContent;
  }
  return size < innerWidth / 64 ? "small: " + text.textContent : [];
})`;

/** Lists the names and headings of a big screen that are cut off or small on a projector. */
export async function unreadable(page: Page): Promise<string[]> {
  const problems: string[] = [];
  for (const [width, height] of PROJECTORS) {
    await page.setViewportSize({ width, height });
    await page.evaluate("new Promise((done) => requestRealFrame(() => requestRealFrame(done)))");
    problems.push(...(await page.evaluate<string[]>(INSPECT)).map((each) => `${width}x${height}: ${each}`));
  }
  return problems;
}
