import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { parseReplay, ReplayIndex } from "@zmeika/rules";
import { until } from "@zmeika/testkit";
import { zmeika } from "../support/arena.ts";
import { layoutProblems } from "./layout-check.ts";
import { unreadable } from "./projector-check.ts";
import { checkScreen, click, LAPTOP, seeAlert, seeHeading, SMALL_PHONE, useSite } from "./site.ts";

const MARKUP = "<img src=x>$t(title)";
const BOTS = {
  "ann.mjs": readFileSync("examples/simple.mjs", "utf8"),
  "Вера.py": readFileSync("examples/simple.py", "utf8"),
  [`${MARKUP}.mjs`]: `export default ({ tick }) => { console.log("</script><b>" + tick); return tick === 30 ? null : "right"; };`,
  "eve.mjs": "export default (",
};

describe("a tournament's site, opened from a file", () => {
  const site = useSite();
  let cwd = "";
  const addressOf = (hash = "") => `${pathToFileURL(join(cwd, "out/index.html")).href}${hash}`;

  before(async () => {
    cwd = mkdtempSync(join(tmpdir(), "zmeika-"));
    mkdirSync(join(cwd, "club"));
    for (const [name, source] of Object.entries(BOTS)) writeFileSync(join(cwd, "club", name), source);
    const flags = [
      "--duration",
      "10",
      "--size",
      "15x15",
      "--games",
      "2",
      "--final",
      "2",
      "--timeout",
      "9000",
    ];
    assert.equal((await zmeika(["tournament", "club", "--out", "out", ...flags], { cwd })).code, 0);
  });
  after(() => rmSync(cwd, { recursive: true }));

  it("leads by keyboard from the standings to a fault in 3D, on to a crash, and back", async () => {
    const page = await site.open(addressOf(), [], LAPTOP);
    const standings = page.getByRole("region", { name: "Standings" });
    const { standings: expected } = JSON.parse(readFileSync(join(cwd, "out/standings.json"), "utf8"));
    await standings.waitFor();
    assert.deepEqual(
      await standings.getByRole("link").allInnerTexts(),
      expected.map(({ name }) => name),
    );
    await page.getByRole("region", { name: "Faults" }).getByText("(eve.mjs:1)").waitFor();
    await checkScreen(page);

    const inFaults = page.getByRole("region", { name: "Faults" }).getByRole("link", { name: MARKUP });
    await inFaults.press("Enter");
    await seeHeading(page, MARKUP);
    await checkScreen(page);
    await page.getByRole("link", { name: /First in game \d+, tick 30/ }).press("Enter");
    const details = page.getByRole("region", { name: "Details" });
    await details.getByText("</script><b>30").waitFor();
    await details.getByText("its answer was not a direction: null").waitFor();

    const number = /game\/(\d+)/.exec(page.url())[1].padStart(2, "0");
    const { events } = new ReplayIndex(
      parseReplay(readFileSync(join(cwd, `out/games/game-${number}.zmeika`), "utf8")),
    );
    await details.getByLabel("Tick", { exact: true }).fill("3");
    await page.keyboard.press("Enter");
    await details.getByText("</script><b>3", { exact: true }).waitFor();
    await page.keyboard.press("c");
    const { tick, cell } = events.find(({ type }) => type === "crash");
    await details.getByText(`at (${cell.x}, ${cell.y})`).first().waitFor();
    assert.equal(await details.getByLabel("Tick", { exact: true }).inputValue(), String(tick - 1));
    await checkScreen(page);
    await click(page, "Review");
    await page.getByRole("region", { name: "Chance of winning" }).waitFor();
    await page.locator("main.review:focus").waitFor();
    await click(page, "Close");
    await click(page, "Back");
    await page.locator("a:focus", { hasText: "First in game" }).waitFor();
    await page.goBack();
    await inFaults.and(page.locator(":focus")).waitFor();

    // A new visit starts at the top, and a reload changes neither the way back nor its length.
    await page.keyboard.press("Enter");
    await seeHeading(page, MARKUP);
    await page.locator("main:focus").waitFor();
    await page.getByRole("link", { name: /First in game/ }).press("Enter");
    await click(page, "Review");
    await seeHeading(page, "Review");
    await page.reload();
    await until(() => page.evaluate<boolean>("!history.state.overlay"));
    await click(page, "Back");
    await seeHeading(page, MARKUP);
  });

  it("plays the best games one after another and ends with the podium, on a phone and in Russian", async () => {
    const page = await site.open(addressOf(), [], { ...SMALL_PHONE, locale: "ru-RU" });
    await seeHeading(page, "Плей-офф");
    await checkScreen(page);
    await click(page, "Показать лучшие игры");
    const news = page.locator(".news");
    const first = await news.innerText();
    await checkScreen(page);
    await until(async () => (await news.innerText()) !== first);
    const next = page.getByRole("button", { name: "Следующая игра" });
    while (await next.isVisible()) await next.press("Enter");
    const { standings } = JSON.parse(readFileSync(join(cwd, "out/standings.json"), "utf8"));
    assert.equal(await page.locator('.podium [data-rank="1"] bdi').innerText(), standings[0].name);
    assert.deepEqual(await unreadable(page), []);
    await page.keyboard.press("Escape");
    await seeHeading(page, "Плей-офф");
  });

  for (const locale of ["en", "ru"])
    it(`holds the layout of the standings, an entrant and a game in ${locale}`, async () => {
      const page = await site.open(addressOf(), [], { locale });
      const entrant = page.getByRole("link", { name: MARKUP }).first();
      await entrant.waitFor();
      const problems = await layoutProblems(page, `${locale}-contest`);
      await entrant.click();
      await seeHeading(page, MARKUP);
      problems.push(...(await layoutProblems(page, `${locale}-contest-entrant`)));
      await page.locator('a[href^="#/game/"]').first().click();
      await page.getByRole("slider").waitFor();
      assert.deepEqual([...problems, ...(await layoutProblems(page, `${locale}-contest-game`))], []);
    });

  it("says so when a game's file is missing", async () => {
    const { replay } = JSON.parse(readFileSync(join(cwd, "out/games/game-13.json"), "utf8"));
    rmSync(join(cwd, "out/games", replay.replace(".zmeika", ".js")));
    const page = await site.open(addressOf("#/game/13"));
    await seeAlert(page, "missing");
    await click(page, "Back");
    await seeHeading(page, "Standings");
  });

  it("has replays that the game's own page opens with their notes, and not with another's", async () => {
    const page = await site.open("#/games");
    const choose = (...names: string[]) =>
      page.locator("input[type=file]").setInputFiles(names.map((name) => join(cwd, "out/games", name)));
    await choose("game-13.zmeika", "game-14.notes.json");
    await seeAlert(page, "together with their replay");
    await choose("game-13.notes.json", "game-13.zmeika");
    await page.getByRole("region", { name: "Details" }).getByText("Answer:").first().waitFor();
  });
});
