import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { GameServer, newKey } from "@zmeika/client";
import { until } from "@zmeika/testkit";
import type { Page } from "playwright-core";
import { zmeika } from "../support/arena.ts";
import { useFolders } from "../support/folders.ts";
import { checkScreen, click, DESKTOP, idOf, seeAlert, seeHeading, SMALL_PHONE, useSite } from "./site.ts";

const ANNS_BOT = `# Ann wrote this
def move(view):
    return ["up", "left", "down", "right"][view["tick"] // 3 % 4]`;
const CLASSMATES = {
  "<b>Bob</b>": `export default ({ snakes, you, apple }) => {
    const [{ x, y }] = snakes.find(({ id }) => id === you).body;
    console.log("Bob's secret");
    return apple.x < x ? "left" : apple.x > x ? "right" : apple.y < y ? "up" : "down";
  };`,
  Eve: "export default eveSecret;",
};

const follow = (page: Page, name: string | RegExp) => page.getByRole("link", { name, exact: true }).click();

async function handIn(page: Page, code: string) {
  await page.locator(".cm-content").click();
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText(code);
  await page.getByRole("button", { name: /^Hand in/ }).click();
}

describe("a class", () => {
  const site = useSite([]);
  const folderWith = useFolders();

  it("goes from its code to a contest that the command repeats, with a pupil who changes PC", async () => {
    const cwd = folderWith({});
    const teacher = await site.open(`${site.plainOrigin}/#/classes`, [], DESKTOP);
    const save = async (button: string) => {
      const [download] = await Promise.all([teacher.waitForEvent("download"), click(teacher, button)]);
      await download.saveAs(join(cwd, download.suggestedFilename()));
    };
    await click(teacher, "Open a class");
    await teacher.getByLabel("Your name").fill("Ms Lee");
    await click(teacher, "Keep it");
    await click(teacher, "Done");
    await teacher.getByLabel("Class name").and(teacher.locator(":focus")).fill("7B");
    await click(teacher, "Open");
    await seeHeading(teacher, "7B");
    const id = idOf(teacher);
    const link = teacher.url();
    await follow(teacher, "Show on the projector");
    const code = await teacher.locator(".entry-code b").innerText();
    await click(teacher, "Back to the class");

    for (const [name, bot] of Object.entries(CLASSMATES)) {
      const { classes } = new GameServer(site.origin, { key: newKey() });
      await classes.join(id, name);
      await classes.handIn(id, { name: "bot", language: "javascript", code: bot });
    }
    const ann = await site.open(link, [], DESKTOP);
    await ann.getByLabel("Your name in the class").fill("Ann");
    await click(ann, "Join");
    await ann.getByText("You are in this class as").waitFor();
    await ann.locator("[data-tab=class]:focus").waitFor();
    await ann.getByRole("radio", { name: "Lessons" }).check();
    await click(ann, "Check my bot");
    const annsRow = teacher.getByRole("row", { name: /^Ann/ });
    await annsRow.getByRole("img", { name: "Passed" }).waitFor();
    await ann.getByRole("radio", { name: "Class" }).check();
    await handIn(ann, "def move(");
    await seeAlert(ann, "it does not start");
    await handIn(ann, ANNS_BOT);
    await ann.getByRole("button", { name: "Open: Version 2" }).waitFor();
    await ann.getByText("Your teacher has this code").waitFor();
    await checkScreen(ann);

    // The teacher's clock is a day fast.
    await teacher.evaluate(`window.Date = class extends Date {
      constructor(...time) { super(...(time.length > 0 ? time : [Date.now() + 86400000])); }
    }`);
    await click(teacher, "End handing in now");
    await teacher.getByText("Handing in ended").waitFor();
    await annsRow.getByRole("button", { name: /Version 2/ }).click();
    await teacher.getByText("# Ann wrote this").waitFor();
    await teacher.locator(".visited").getByText("Ann (version 2)").waitFor();
    await teacher.getByRole("radio", { name: "Lessons" }).check();
    await teacher.getByRole("button", { name: "Check my bot" }).waitFor();
    await teacher.goBack();
    await annsRow.locator("button:focus", { hasText: "Version 2" }).waitFor();
    await click(teacher, "Ann");
    await click(teacher, "Make a return code");
    const returnCode = await teacher.locator("dialog .class-code").innerText();
    await click(teacher, "Close");

    await click(teacher, "Contest settings");
    await teacher.getByRole("radio", { name: "Swiss" }).check();
    await teacher.getByLabel("Games for each pairing").fill("2");
    await click(teacher, "Done");
    await follow(teacher, "Show on the projector");
    await click(teacher, "Back to the class");
    await click(teacher, "Contest settings");
    await teacher.getByLabel("Duration, seconds").fill("10");
    await click(teacher, "Done");
    await teacher.route("**/contests", (route) => route.abort(), { times: 1 });
    await click(teacher, "Play the contest");
    await seeAlert(teacher, "its games are kept");
    await teacher.reload();
    await teacher.getByText(/^Games played: [1-9]/).waitFor();
    await click(teacher, "Continue");
    await teacher.getByText("Pupils can see the contest").waitFor();
    await checkScreen(teacher);
    await save("Download the bots");
    await follow(teacher, "Results");
    await teacher.getByText(/Line 1\. The name eveSecret is not known/).waitFor();
    await save("standings.csv");
    await save("games.csv");
    const [, seed] = /seed (\d+)/.exec(await teacher.locator("main header").innerText());
    await click(teacher, "Play the best games");
    const nextGame = await teacher.getByRole("button", { name: "Next game" }).elementHandle();
    // A pupil who joins late does not restart the show. By the third reply, the page has drawn one that lists them.
    await new GameServer(site.origin, { key: newKey() }).classes.join(id, "Late");
    await teacher.evaluate(`setInterval(() => document.dispatchEvent(new Event("visibilitychange")), 200)`);
    for (let reply = 0; reply < 3; reply++) await teacher.waitForResponse(`**/api/classes/${id}`);
    assert.ok(await nextGame.isVisible());
    await teacher.close();

    const flags = [
      "--format",
      "swiss",
      "--games",
      "2",
      "--duration",
      "10",
      "--seed",
      seed,
      "--timeout",
      "9000",
    ];
    assert.equal((await zmeika(["tournament", "7B.zip", "--out", "out", ...flags], { cwd })).code, 0);
    const rowsIn = (file: string) => readFileSync(join(cwd, file), "utf8").split("\r\n").slice(0, 3);
    // The command calls Bob by the name of his file, and has its own words for the error in Eve's row, the last.
    assert.deepEqual(
      rowsIn("standings.csv").map((row) => row.replace("<b>Bob</b>", "b Bob b")),
      rowsIn("out/standings.csv"),
    );
    assert.equal(
      readFileSync(join(cwd, "games.csv"), "utf8").replaceAll("<b>Bob</b>", "b Bob b"),
      readFileSync(join(cwd, "out/games.csv"), "utf8"),
    );

    const anya = await site.open(`${site.plainOrigin}/#/classes`, [], { ...SMALL_PHONE, locale: "ru-RU" });
    await anya.getByLabel("Код класса").fill(code.toUpperCase());
    await click(anya, "Найти");
    await anya.getByText("Я уже есть в этом классе").click();
    // A held Enter sends a wrong code only once, and so leaves Ann her other tries.
    await anya.getByLabel("Код возврата").fill("wrong");
    for (let repeat = 0; repeat < 12; repeat++) {
      await anya.keyboard.down("Enter");
      await seeAlert(anya, "Этот код неверный");
    }
    await anya.keyboard.up("Enter");
    await anya.getByLabel("Код возврата").fill(returnCode);
    await click(anya, "Вернуться");
    await anya.getByText("Этот код уже у учителя").waitFor();
    assert.ok(await anya.getByRole("button", { name: /^Сдать/ }).isDisabled());
    await anya.locator(".lesson-steps [data-passed=true] + [aria-current]").waitFor({ state: "attached" });

    // The next pupil at Ann's old PC gets neither her code nor her lesson.
    await ann.getByText("has moved to another computer").waitFor();
    await ann.evaluate(`new Promise((done) => {
      indexedDB.open("zmeika.contests").onsuccess = ({ target }) => done(target.result.close());
    })`);
    await click(ann, "This is not me");
    await ann.getByRole("dialog").getByRole("button", { name: "This is not me" }).click();
    await ann.getByLabel("Your name in the class").waitFor();
    assert.doesNotMatch(await ann.locator(".cm-content").innerText(), /Ann wrote/);
    assert.equal(await ann.locator(".lesson-steps [data-passed=true]").count(), 0);
    // Signing out also deletes a teacher's unfinished contests, which hold the pupils' code.
    assert.deepEqual(await ann.evaluate("indexedDB.databases()"), []);
    await ann.close();

    await follow(anya, "Результаты");
    await anya.getByRole("link", { name: "<b>Bob</b>" }).first().waitFor();
    assert.doesNotMatch(await anya.locator("main").innerText(), /eveSecret/);
    await checkScreen(anya);
    await follow(anya, "Мои игры");
    await anya.locator(".played a").first().click();
    await anya.locator("main.replay").waitFor();
    await anya.keyboard.press("End");
    const position = anya.getByRole("slider").first();
    await until(async () => (await position.inputValue()) === "80");
    await click(anya, "Разбор");
    await seeHeading(anya, "Разбор");
    await anya.goBack();
    await anya.locator("main.replay:not(.review)").waitFor();
    assert.equal(await position.inputValue(), "80");
    await click(anya, "Назад");
    await seeHeading(anya, "Ann");
    await follow(anya, "Вернуться в класс");
    await anya.getByText("Этот код уже у учителя").waitFor();
  });
});
