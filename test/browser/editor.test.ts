import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { GameServer } from "@zmeika/client";
import { readMap } from "@zmeika/rules";
import { until } from "@zmeika/testkit";
import type { Page } from "playwright-core";
import { named } from "../support/players.ts";
import { layoutProblems } from "./layout-check.ts";
import {
  browse,
  checkScreen,
  click,
  DESKTOP,
  idOf,
  listed,
  scoreOf,
  seeAlert,
  seeHeading,
  SMALL_PHONE,
  useSite,
} from "./site.ts";

const sheet = (page: Page) => page.getByRole("application");
const drawn = (page: Page): Promise<string[]> =>
  page.evaluate(() => {
    const { id } = JSON.parse(sessionStorage.getItem("zmeika.editor"));
    return JSON.parse(localStorage.getItem(`zmeika.draft.${id}`)).text.split("\n");
  });
const choose = (page: Page, name: string) =>
  page.getByRole("radio", { name: new RegExp(`^${name}`) }).check();

async function pointOf(page: Page, x: number, y: number, side = 21) {
  const box = await sheet(page).boundingBox();
  return { x: box.x + ((x + 0.5) * box.width) / side, y: box.y + ((y + 0.5) * box.height) / side };
}

async function drag(page: Page, from: [number, number], to = from, button: "left" | "right" = "left") {
  const start = await pointOf(page, ...from);
  const end = await pointOf(page, ...to);
  await page.mouse.move(start.x, start.y);
  await page.mouse.down({ button });
  await page.mouse.move(end.x, end.y);
  await page.mouse.up({ button });
}

describe("the map editor", () => {
  const site = useSite();

  it("draws by mouse, marks what is unfit, keeps the draft, and leads to a game and back", async () => {
    const page = await site.open("?trace", [], { ...DESKTOP, scenery: true });
    await browse(page, "Create", "Map editor");
    await drag(page, [5, 5], [8, 5]);
    await drag(page, [6, 5], [6, 5], "right");
    assert.deepEqual(
      [(await drawn(page))[5], (await drawn(page))[15]],
      Array(2).fill(".....X.XX...XX.X....."),
    );
    await page.evaluate(
      `new Promise((done) => addEventListener("zmeika:frame", ({ detail }) => detail.map?.walls.length === 12 && done()))`,
    );

    await choose(page, "Off");
    await drag(page, [18, 1]);
    await page.getByText("The start position of seat 3 is not free. (row 2, column 19)").waitFor();
    await page.getByText("Matches for up to 2").waitFor();
    assert.equal(await page.locator('.problem[x="18"][y="1"]').count(), 1);
    await page.reload();
    await page.getByText("Matches for up to 2").waitFor();
    await click(page, "Undo");
    await page.getByText("Matches for up to 4").waitFor();

    await choose(page, "Rectangle");
    await drag(page, [0, 0], [20, 20]);
    await click(page, "Remove the outer wall");
    await page.getByText("Matches for up to 4").waitFor();
    assert.equal((await drawn(page))[4], "....X.XX...XX.X....");

    const whole = await drawn(page);
    for (const keys of [["Enter", "Control+z"], ["Control+z"]]) {
      await page.getByLabel("Width").selectText();
      await page.keyboard.type("10");
      for (const key of keys) await page.keyboard.press(key);
      assert.deepEqual([await drawn(page), await page.getByLabel("Width").inputValue()], [whole, "19"]);
    }

    await page.getByLabel("Name", { exact: true }).fill("Yard");
    const [file] = await Promise.all([page.waitForEvent("download"), click(page, "Save the file")]);
    const { text } = readMap(readFileSync(await file.path(), "utf8"), "yard");
    assert.deepEqual([file.suggestedFilename(), text.split("\n")], ["Yard.txt", await drawn(page)]);

    await click(page, "Try with bots");
    await scoreOf(page, "Viper").waitFor();
    const watcher = await site.connect((server) => server.join("match", idOf(page), { watch: true }));
    assert.equal(watcher.game.match.map.text, text);
    await page.goBack();
    await page.getByRole("button", { name: "Leave and lose" }).or(sheet(page)).click({ trial: true });
    if (await page.getByRole("dialog").isVisible()) await click(page, "Leave and lose");
    await until(() => page.url().endsWith("#/editor"));
    assert.equal(await page.getByLabel("Name", { exact: true }).inputValue(), "Yard");
  });

  it("draws by keyboard alone", async () => {
    const page = await site.open("#/editor", [], DESKTOP);
    await sheet(page).focus();
    for (const key of ["ArrowUp", "ArrowUp", "e", "Space", "Shift+ArrowLeft", "ArrowUp", "ArrowUp", "Enter"])
      await page.keyboard.press(key);
    assert.deepEqual((await drawn(page)).slice(6, 9), [
      ".....XXXXXXXXXXX.....",
      ".....X....X....X.....",
      ".....XXXXXXXXXXX.....",
    ]);
    for (const key of ["Control+z", "4", "q", "Space"]) await page.keyboard.press(key);
    assert.equal((await drawn(page)).join("").replaceAll(".", ""), "S");
    await page
      .getByRole("status")
      .filter({ hasText: "row 7, column 6: spawn" })
      .waitFor({ state: "attached" });
    await click(page, "Open a world");
    await click(page, "Create");
    await page.getByRole("link").getByText("Edit this map").waitFor();
    await page.reload();
    await click(page, "Leave");
    await page.getByText("Worlds", { exact: true }).waitFor();

    await page.goto(`${site.origin}/#/map/maze`);
    const copy = page.getByRole("link", { name: "Edit a copy" });
    await copy.waitFor();
    await page.route("**/api/maps/*", (route) => route.abort(), { times: 1 });
    await copy.click();
    await page.getByRole("button", { name: "Try again" }).press("Enter");
    await until(() => page.url().endsWith("#/editor"));
    assert.equal(await page.getByLabel("Name", { exact: true }).inputValue(), "Maze");
    await click(page, "Drafts");
    await page.getByRole("button", { name: /^Draft 1/ }).press("Enter");
    assert.equal((await drawn(page)).join("").replaceAll(".", ""), "S");

    await page.route("**/matchmake/**", (route) => route.abort());
    await page.reload();
    await page.getByText("you can try the map only against bots").waitFor();
  });

  it("shares its drafts between tabs, and keeps each with its name and mirror", async () => {
    const page = await site.open("#/editor", [], DESKTOP);
    const other = await page.context().newPage();
    await other.goto(page.url());
    await sheet(other).waitFor();
    await choose(page, "Off");
    await drag(page, [18, 1]);
    await other.getByText("Matches for up to 2").waitFor();
    const name = other.getByLabel("Name", { exact: true });
    await name.fill("Yard");
    await click(other, "Drafts");
    await click(other, "A new maze");
    await click(other, "Drafts");
    await other.getByRole("button", { name: "Delete the draft" }).first().click();
    await other.keyboard.press("Escape");
    await other.getByRole("button", { name: /^Yard/ }).click();
    await other.reload();
    await drag(other, [5, 5]);
    assert.deepEqual(
      [await name.inputValue(), (await drawn(other)).join("").replaceAll(".", "")],
      ["Yard", "XX"],
    );
  });

  it("draws by touch, and shares a maze whose link a friend plays without losing their own draft", async () => {
    const ann = await named(site.origin, "Ann");
    const page = await site.open(`#/key=${ann.key}`, [], {
      ...SMALL_PHONE,
      permissions: ["clipboard-read", "clipboard-write"],
    });
    await page.getByRole("button", { name: /^Become/ }).click();
    await click(page, "Create game");
    await page.getByRole("link", { name: "Draw your own" }).click();
    await click(page, "Drafts");
    await click(page, "A new maze");
    await page.locator(".editor > header").getByText("Draft 1").waitFor();
    await choose(page, "Hunter");
    const at = await pointOf(page, 10, 0);
    await page.touchscreen.tap(at.x, at.y);
    await until(async () => (await drawn(page))[20][10] === "H");
    await click(page, "Copy a link");
    await page.getByText("The map is in your list of maps.").waitFor();
    await page.getByText("Copied").waitFor();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    assert.equal((await ann.account.maps())[0].text, (await drawn(page)).join("\n"));
    await page.goto(site.origin);
    await click(page, "Create game");
    await page.getByRole("radio", { name: "A player's map" }).check();
    await page.close();

    const friend = await site.open(link, [], DESKTOP);
    await seeHeading(friend, "A player's map, 21 × 21");
    await checkScreen(friend);
    await click(friend, "Open a game");
    await friend.getByLabel("Speed").fill("5");
    await click(friend, "Create");
    await friend.locator(".copy-link").waitFor();
    const id = idOf(friend);
    const rival = await site.connect((server) => server.playOnMap(link.split("/").at(-1), { name: "Bob" }));
    assert.ok(rival.kind === "match");
    const { players, speed, hunters } = rival.game.match.settings;
    assert.deepEqual([rival.id, players, speed, hunters], [id, 2, 5, 2]);
    await rival.leave();
    await click(friend, "Back to the map");

    const other = await site.connect((server) => server.playOnMap(link.split("/").at(-1), { name: "Cy" }));
    await listed(friend, "Cy").getByRole("button", { name: "Join" }).waitFor();
    await click(friend, "Play with people");
    await until(() => idOf(friend) === other.id);
    assert.deepEqual(
      await friend.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("draft"))),
      [],
    );
  });

  for (const [locale, words] of Object.entries({
    en: {
      read: "Read the text",
      ragged: "Line 3, column 3. This line is 3 cells long",
      mend: "Make them walls",
    },
    ru: {
      read: "Загрузить из текста",
      ragged: "Строка 3, столбец 3. Длина этой строки — 3",
      mend: "Сделать стенами",
    },
  })) {
    it(`reads pasted text and files, says what is wrong in ${locale}, and holds its layout`, async () => {
      const page = await site.open("#/editor", [], { locale, hasTouch: true });
      await page.locator(".drafts").click();
      await page.locator("textarea").fill("####\n#..#\n#.#\n#..#\n####");
      await click(page, words.read);
      await seeAlert(page, words.ragged);
      const problems = await layoutProblems(page, `${locale}-editor-start`);
      await checkScreen(page);
      const rows = ["+".repeat(13), ...Array(11).fill(`+${" ".repeat(11)}+`), "+".repeat(13)];
      await page
        .locator("input[type=file]")
        .setInputFiles({ name: "room.txt", mimeType: "text/plain", buffer: Buffer.from(rows.join("\r\n")) });
      await click(page, words.mend);
      assert.deepEqual(await drawn(page), Array(11).fill(".".repeat(11)));
      problems.push(...(await layoutProblems(page, `${locale}-editor`)));
      await checkScreen(page);
      await page.locator(".drafts").click();
      problems.push(...(await layoutProblems(page, `${locale}-editor-drafts`)));
      await page.keyboard.press("Escape");
      const { id } = await new GameServer(site.origin).api.postMap(Array(11).fill(".".repeat(11)).join("\n"));
      await page.goto(`${site.origin}/#/map/${id}`);
      await page.locator(".page-screen .verdict").waitFor();
      assert.deepEqual([...problems, ...(await layoutProblems(page, `${locale}-map`))], []);
    });
  }
});
