import assert from "node:assert/strict";
import { join } from "node:path";
import { CLASSIC } from "@zmeika/rules";
import { until } from "@zmeika/testkit";
import { playerIdOf } from "../../apps/server/src/platform/players/player.ts";
import { openDatabase } from "../../apps/server/src/platform/store/open.ts";
import { saveMatch } from "../database/queries.ts";
import { useStoringServer } from "../database/site.ts";
import { folderWith } from "../support/folders.ts";
import { recordOf } from "../support/players.ts";
import { browse, click, seeHeading, useSite } from "./site.ts";

const REPLAY = "packages/rules/test/fixtures/version-1.zmeika";

describe("Back", () => {
  let file: string;
  const storing = useStoringServer(() => (file = join(folderWith({}), "zmeika.sqlite")));
  const site = useSite(storing.server);

  it("returns to the reader's place in a long list, and skips what a reload has closed", async () => {
    const ann = await storing.named("Ann");
    const database = await openDatabase(file);
    await saveMatch(database, ...Array.from({ length: 45 }, () => recordOf([playerIdOf(ann.key), "Bob"])));
    const runs = Array.from({ length: 12 }, (_, n) => recordOf([`Guest ${n}`], { settings: CLASSIC }));
    await saveMatch(database, ...runs);
    await database.destroy();
    const page = await site.open("#/player/Ann");
    await page.context().route(/\/api\/matches\/.*\/replay$/, (route) => route.fulfill({ path: REPLAY }));
    const matches = page.locator(".history a");
    const more = page.locator(".history ~ button");
    await more.click();
    await matches.nth(39).press("Enter");
    await page.waitForURL(/#\/match\//);
    await page.getByRole("button", { name: "Review" }).waitFor();
    await page.keyboard.press("Escape");

    await matches.nth(39).and(page.locator(":focus")).waitFor();
    const { y } = (await matches.nth(39).boundingBox()) ?? { y: -1 };
    assert.ok(y > 0 && y < page.viewportSize().height, `The link is at ${y}.`);
    assert.equal(await matches.count(), 40);
    assert.equal(await page.title(), "Ann · Zmeika");
    await more.click();
    await matches.nth(44).click();

    await click(page, "Review");
    await seeHeading(page, "Review");
    await page.reload();
    await until(() => page.evaluate<boolean>("!history.state.overlay"));
    await page.getByRole("button", { name: "Review" }).waitFor();
    await page.goBack();
    await seeHeading(page, "Ann");

    await browse(page, "Watch");
    await page.locator("input[type=file]").setInputFiles(REPLAY);
    await click(page, "Review");
    await seeHeading(page, "Review");
    await page.reload();
    await page.waitForURL(/#\/games$/);
    await seeHeading(page, "Watch");
    await page.goBack();
    await seeHeading(page, "Ann");

    await browse(page, "Compete", "Records");
    await page.locator(".listing ~ button").click();
    const lowest = page.locator(".listing a").nth(11);
    await lowest.click();
    await page.getByRole("button", { name: "Review" }).waitFor();
    await page.goBack();
    await lowest.and(page.locator(":focus")).waitFor();
  });
});
