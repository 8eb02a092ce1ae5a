import assert from "node:assert/strict";
import { join } from "node:path";
import { readFile } from "node:fs/promises";
import type { Page } from "playwright-core";
import { zmeika } from "../support/arena.ts";
import { useFolders } from "../support/folders.ts";
import { layoutProblems } from "./layout-check.ts";
import { checkScreen, click, DESKTOP, useSite } from "./site.ts";

const WANDERER = `import random
def move(view):
    print("tick", view["tick"])
    return random.choice(["up", "left", "down", "right"])`;

async function write(page: Page, code: string) {
  await page.locator(".cm-content").click();
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText(code);
}

const openTab = (page: Page, name: string) => page.getByRole("radio", { name, exact: true }).check();

describe("the workshop", () => {
  const site = useSite([]);
  const folderWith = useFolders();

  it("marks an error's line, runs the arena's game, and asks the edited bot again at its crash", async () => {
    const page = await site.open(`${site.plainOrigin}/#/workshop`, [], DESKTOP);
    const refused: string[] = [];
    page.on(
      "console",
      (line) => line.text().includes("Content Security Policy") && refused.push(line.text()),
    );
    await openTab(page, "Game");
    await page.getByLabel("Seed", { exact: true }).fill("7");
    await page.locator("input[name=duration]").fill("10");

    await page.getByRole("button", { name: "My bots" }).press("Tab");
    await page.keyboard.press("Tab");
    await page.locator(".workshop-run :focus").waitFor();
    await write(page, "pass");
    await page.keyboard.press("Tab");
    assert.equal(await page.locator(".cm-content").textContent(), "    pass");

    await write(page, 'def move(view)\n    return "up"');
    await click(page, "Run");
    await page.getByRole("alert").filter({ hasText: "Line 1. A colon is missing" }).waitFor();
    await write(page, "def move(view):\n    return view");
    await page.keyboard.type('["ap');
    await page.getByRole("option", { name: "appleMovesIn" }).waitFor();
    await page.keyboard.type("le");
    await page.keyboard.press("Control+Enter");
    await page.getByRole("alert").filter({ hasText: "Line 2. This dict has no key 'aple'" }).waitFor();
    assert.match(
      await page
        .locator(".cm-lintRange-error")
        .first()
        .evaluate((mark) => mark.closest(".cm-line").textContent),
      /aple/,
    );
    await page.locator(".inspector .fault").getByText("Line 2. This dict has no key 'aple'").waitFor();
    assert.deepEqual(refused, []);

    await write(page, WANDERER);
    await page.keyboard.press("Control+Enter");
    await page.getByRole("alert").waitFor({ state: "detached" });
    const [download] = await Promise.all([page.waitForEvent("download"), click(page, "Save replay")]);
    const folder = folderWith({ "bot.py": WANDERER });
    await zmeika([
      "arena",
      join(folder, "bot.py"),
      "normal",
      "--seed",
      "7",
      "--duration",
      "10",
      "--games",
      "1",
      "--replays",
      folder,
    ]);
    const movesIn = async (file: string) =>
      JSON.parse(await readFile(file, "utf8")).players.map(({ moves }) => moves);
    assert.deepEqual(
      await movesIn(await download.path()),
      await movesIn(join(folder, "seed-7-game-1.zmeika")),
    );

    // The run is still there after its review.
    await click(page, "Review");
    await page.locator(".review-chart").waitFor();
    await page.keyboard.press("Escape");
    await page.locator("button:focus", { hasText: "Review" }).waitFor();

    await write(page, 'def move(view):\n    print("again", view["tick"])\n    return "left"');
    await page.keyboard.press("F8");
    await page
      .getByText(/^Next it /)
      .first()
      .waitFor();
    const tick = await page.getByLabel("Tick", { exact: true }).inputValue();
    await page.getByText(`tick ${tick}`, { exact: true }).waitFor();
    await page.keyboard.press("Control+Shift+Enter");
    await page.getByText('Now your code answers "left"').waitFor();
    await page.getByText(`again ${tick}`, { exact: true }).waitFor();
    await checkScreen(page);
    await page.keyboard.type(" ");
    await page.getByText("Now your code answers").waitFor({ state: "detached" });

    await click(page, "Play 100 games");
    await page.getByText("100 of 100").waitFor();
    // Stop had the focus, and Escape works only while the focus is in the dialog.
    await page.locator("dialog :focus").waitFor();
    await checkScreen(page);
    await page
      .getByRole("button", { name: /^Watch game/ })
      .first()
      .click();
    await page.getByRole("dialog").waitFor({ state: "detached" });

    await openTab(page, "Game");
    await page.getByLabel("Rival 1").selectOption("person");
    await click(page, "Run");
    await page.getByText("Press an arrow key").waitFor();
    await page.keyboard.press("ArrowUp");
    await page
      .getByRole("timer")
      .filter({ hasText: /^0:0[1-9]/ })
      .waitFor();

    await page.reload();
    await page.locator(".cm-content").filter({ hasText: "again" }).waitFor();
  });

  it("holds its layout in Russian, with each tab, a game and an error", async () => {
    const page = await site.open("#/workshop", [], { locale: "ru", hasTouch: true });
    await write(page, 'def move(view):\n    print(view["tick"])\n    return view["aple"]');
    await page.locator(".workshop-run .primary").click();
    await page.getByRole("alert").filter({ hasText: "В этом словаре нет ключа" }).waitFor();
    const problems = [];
    for (const [index, tab] of (await page.locator(".workshop-tabs label").allInnerTexts()).entries()) {
      await page.setViewportSize({ width: 360, height: 640 });
      await openTab(page, tab);
      problems.push(...(await layoutProblems(page, `ru-workshop-${index}`)));
    }
    assert.deepEqual(problems, []);
  });
});
