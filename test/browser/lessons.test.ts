import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { checkScreen, click, DESKTOP, seeHeading, SMALL_PHONE, useSite } from "./site.ts";

describe("the lessons and the guide", () => {
  const site = useSite([]);

  it("shows why a check failed, plays that game, and remembers a passed lesson", async () => {
    const page = await site.open("#/workshop", [], DESKTOP);
    await click(page, "Start from this lesson's code");
    await page.locator(".cm-content").filter({ hasText: "Your task" }).waitFor();
    await click(page, "Check my bot");
    const miss = page.getByRole("listitem").filter({ hasText: "On tick 37 the snake hit the edge" }).first();
    await miss.getByRole("button", { name: /^Watch/ }).click();
    await page.getByRole("timer").waitFor();
    await checkScreen(page);

    await page.locator(".cm-content").click();
    await page.keyboard.press("Control+a");
    await page.keyboard.insertText("def move(");
    await click(page, "Check my bot");
    await page.locator(".problem-box").waitFor();
    await page.locator(".cm-content").click();
    await page.keyboard.press("Control+a");
    await page.keyboard.insertText(await readFile("examples/lessons/1-field.py", "utf8"));
    await click(page, "Check my bot");
    await page.getByText("Lesson passed!").waitFor();
    assert.equal(await page.locator(".problem-box").count(), 0);
    await page.reload();
    await seeHeading(page, "2. Reach the apple");
    await page.getByRole("button", { name: "Lesson 1, passed" }).waitFor();
  });

  it("serves the guide on a phone, and prints the teacher's plan on one page", async () => {
    const page = await site.open("#/guide", [], { ...SMALL_PHONE, locale: "ru" });
    await seeHeading(page, "Как написать бота");
    await checkScreen(page);
    await page.getByRole("link", { name: "план на одну страницу" }).click();
    await seeHeading(page, "План для учителя");
    const margin = { top: "15mm", right: "15mm", bottom: "15mm", left: "15mm" };
    const pdf = await page.pdf({ format: "A4", margin });
    assert.equal(pdf.toString("latin1").match(/\/Type \/Page\b/g).length, 1);
  });
});
