import type { Page } from "playwright-core";
import { LANGUAGES } from "../../apps/web/src/text/languages.ts";

export const SIZES = [
  [360, 640],
  [390, 844],
  [640, 360],
  [740, 300],
  [1024, 600],
  [1024, 768],
  [1280, 720],
];
/** Each name has ten letters, most of them wide. */
export const LONG_NAMES = ["Maximowald", "Шахматовых", "Wilhelmina", "Александра"];

/** This function is a string, because the test's compiler would add helper functions that the page lacks. */
const INSPECT = `(names) => {
  const problems = [];
  const root = document.querySelector("dialog[open]") ?? document.querySelector(".chat[data-open=true]") ?? document.querySelector("main");
  const label = (element) => (element.getAttribute("aria-label") ?? element.name ?? "") || element.textContent.slice(0, 30) || element.outerHTML.slice(0, 50);
  const scrollers = [...root.querySelectorAll("*")].filter((box) => box.scrollHeight > box.clientHeight + 12 && /auto|scroll/.test(getComputedStyle(box).overflowY));
  for (const box of scrollers) {
    const isSigned = box.matches("[role=log], textarea") || box.scrollTop > 0 || box.parentElement.matches(".scroller[data-more=true]");
    if (!isSigned) problems.push("no sign of scrolling: " + box.className);
  }

  if (root.querySelector(".menu > [data-more=true] [data-more=true]")) problems.push("two scroll arrows");
  if (root.matches("main:not(.lobby, .game, .join-screen)") && !document.title.includes(" · ")) problems.push("the tab does not name the page");

  for (const control of root.matches("main") ? root.querySelectorAll(":is(.playing, .replay) .camera button, .replay .transport input") : []) {
    const { left, right, top, bottom } = control.getBoundingClientRect();
    if (!control.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2))) problems.push("not in sight at once: " + label(control));
  }
  const isOnItsSide = innerWidth > innerHeight && innerHeight < 560;
  if (isOnItsSide && root.matches("[data-wide=true]") && root.querySelector(".field-window").getBoundingClientRect().top > innerHeight / 5)
    problems.push("the scores take the field's height");

  const mayBeBare = "[data-icon=close], [data-icon=plus], [data-icon=minus], .pad button";
  const hasWord = (box) => [...box.childNodes].some((node) => node.nodeType === Node.TEXT_NODE ? node.data.trim() !== "" : node.checkVisibility?.() && !node.matches(".unseen") && hasWord(node));
  const before = document.activeElement;
  for (const control of [root, ...(root.matches("main") ? document.querySelectorAll(".site-bar") : [])].flatMap((box) => [...box.querySelectorAll("button, input, select, summary, a[href]")])) {
    if (!control.checkVisibility() || control.disabled) continue;
    control.focus();
    // The focus alone leaves a control that is partly in view where it is.
    if (scrollers.some((box) => box.contains(control))) control.scrollIntoView({ block: "nearest" });
    const face = control.matches("[type=radio], [type=checkbox]") ? control.labels[0] : control;
    if (face?.matches("button, a, summary, label:has(.icon)") && !face.matches(mayBeBare) && !hasWord(face)) problems.push("no word: " + label(control));
    const { left, top, right, bottom } = control.getBoundingClientRect();
    // The arrow of a scroller goes away a frame after the focus has scrolled to the end.
    const target = control.matches(".plot input") ? control.parentElement : control;
    const hits = (x, y) => target.contains(document.elementsFromPoint(x, y).find((each) => !each.closest(".more-below")));
    const x = (left + right) / 2;
    if (left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1) problems.push("out of view: " + label(control));
    else if (!hits(x, (top + bottom) / 2)) problems.push("covered: " + label(control));
    if (control.matches("button") && control.scrollWidth > control.clientWidth + 1) problems.push("overflows: " + label(control));
  }
  before.focus();

  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement: holder } = texts.currentNode;
    if (!holder.checkVisibility() || holder.closest(".unseen, option") || data.trim() === "") continue;
    if (parseFloat(getComputedStyle(holder).fontSize) * (holder.getScreenCTM?.().a ?? 1) < 11) problems.push("tiny: " + data);
    // A list of names may be cut short after its first.
    const whole = holder.closest(".world-title") ? data : names.find((name) => data.replace("\\u2068", "").startsWith(name));
    if (!whole) continue;
    const range = new Range();
    range.setStart(texts.currentNode, 0);
    range.setEnd(texts.currentNode, data.indexOf(whole) + whole.length);
    const edge = range.getBoundingClientRect().right;
    let isCut = new Set([...range.getClientRects()].map(({ top }) => top)).size > 1 || edge > innerWidth;
    // An open dialog lies above the page, so the boxes around it do not cut it.
    for (let box = holder; box && box !== root.parentElement; box = box.parentElement)
      if (getComputedStyle(box).overflowX !== "visible" && box.clientWidth > 0 && edge > box.getBoundingClientRect().right + 0.5) isCut = true;
    if (isCut) problems.push("cut off: " + whole + " in " + holder.parentElement.className);
  }
  for (const box of scrollers) box.scrollTop = 0;
  if (document.activeElement === document.body) problems.push("the focus is on the body");
  return problems;
}`;

/** Lists what is covered, cut off or too small on the present screen, at every size. */
export async function layoutProblems(page: Page, screen: string): Promise<string[]> {
  await page.locator('[data-settled="false"]').waitFor({ state: "detached" });
  const problems: string[] = [];
  // The browser lays out a transparent page and finds its boxes, but does not paint it at each size.
  if (!process.env.LAYOUT_SCREENSHOTS) await page.evaluate("document.documentElement.style.opacity = 0");
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    // Observers report after a frame, and what they change is drawn on the next.
    await page.evaluate(
      "new Promise((done) => requestRealFrame(() => requestRealFrame(() => requestRealFrame(done))))",
    );
    if (process.env.LAYOUT_SCREENSHOTS) await screenshot(page, `${screen}-${width}x${height}`);
    const found = await page.evaluate<string[]>(`(${INSPECT})(${JSON.stringify(LONG_NAMES)})`);
    problems.push(...found.map((problem) => `${screen} ${width}x${height}: ${problem}`));
  }
  await page.evaluate("document.documentElement.style.opacity = ''");
  return problems;
}

/**
 * Checks the present screen in its own language, and then in each other. The page is loaded again for each language,
 * so `reach` must bring it back to the screen, without relying on its words. The page stays in the last language.
 */
export async function layoutProblemsInEachLanguage(
  page: Page,
  screen: string,
  reach: () => Promise<unknown>,
): Promise<string[]> {
  const own = await page.locator("html").getAttribute("lang");
  const problems = await layoutProblems(page, `${own}-${screen}`);
  for (const language of LANGUAGES.filter((other) => other !== own)) {
    await page.evaluate((language) => {
      const settings = JSON.parse(localStorage.getItem("zmeika.settings"));
      localStorage.setItem("zmeika.settings", JSON.stringify({ ...settings, version: 1, language }));
    }, language);
    await page.reload();
    await page.locator(`html[lang=${language}]`).waitFor({ state: "attached" });
    await reach();
    problems.push(...(await layoutProblems(page, `${language}-${screen}`)));
  }
  return problems;
}

/** With LAYOUT_SCREENSHOTS=1, this saves a picture for a person to look at. */
async function screenshot(page: Page, name: string): Promise<void> {
  await page.evaluate(
    "window.isPainted = true; new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))",
  );
  await page.screenshot({ path: `screenshots/${name}.png`, animations: "disabled" });
  await page.evaluate("window.isPainted = false");
}
