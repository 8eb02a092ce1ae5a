import assert from "node:assert/strict";
import { join } from "node:path";
import { LANGUAGES } from "../../apps/web/src/text/languages.ts";
import { useStoringServer } from "../database/site.ts";
import { useFolders } from "../support/folders.ts";
import { useTeardowns } from "../support/teardowns.ts";
import { COUNTDOWN_MS } from "../support/test-server.ts";
import { attend, conduct } from "../support/tournaments.ts";
import { layoutProblems, LONG_NAMES } from "./layout-check.ts";
import { useSite } from "./site.ts";

describe("the layout of a live tournament's pages", () => {
  const teardowns = useTeardowns();
  const folderWith = useFolders();
  const site = useSite({
    get origin() {
      return storing.server.origin;
    },
  });
  const storing = useStoringServer(() => join(folderWith({}), "zmeika.sqlite"));

  for (const locale of LANGUAGES) {
    it(`holds in ${locale} for the organiser and on the big screen, at each stage`, async () => {
      const organiser = await storing.named("Olga");
      const id = await organiser.tournaments.create({
        name: "Friday Cup",
        format: "knockout",
        thirdPlace: true,
      });
      for (const name of LONG_NAMES) teardowns.push((await attend(storing.guest(), id, { name })).stop);
      const { seat, play, playOut, close } = conduct(storing.server, id);
      teardowns.push(close);

      const page = await site.open(`#/key=${organiser.key}`, [], { locale, hasTouch: true });
      await page.locator("button.primary").waitFor();
      const problems = await layoutProblems(page, `${locale}-key`);
      await page.locator("button.primary").click();
      await page.locator(".own-name").waitFor();
      const check = async (screen: string, hash: string, ready: string) => {
        await page.goto(`${site.origin}/#/${hash}`);
        await page.locator(ready).first().waitFor();
        problems.push(...(await layoutProblems(page, `${locale}-${screen}`)));
      };

      await check("compete", "compete", `a[href$="${id}"]`);
      await check("tournaments", "tournaments", `a[href$="${id}"]`);
      await page.locator("button.primary").first().click();
      await check("tournament-form", "tournaments", "dialog input[type=radio]");
      await page.keyboard.press("Escape");
      await check("tournament-open", `tournament/${id}`, "input[name=name], .copy-link");
      await check("screen-open", `screen/${id}`, ".entry-code");

      await organiser.tournaments.order(id, "start");
      await play(await seat());
      await check("screen-break", `screen/${id}`, ".bracket");
      await check("tournament-break", `tournament/${id}`, ".bracket");
      const final = await seat();
      await check("screen-countdown", `screen/${id}`, ".caption");
      storing.server.clock.advance(COUNTDOWN_MS + 500);
      await check("screen-game", `screen/${id}`, ".scores");

      await play(final);
      await playOut();
      await page.goto(`${site.origin}/#/tournament/${id}`);
      await page.locator("ul.entrants > li:last-child > button").first().click();
      await check("tournament-correction", `tournament/${id}`, "dialog input[name=reason]");
      const [{ scores }] = await organiser.tournaments.games(id);
      for (const [seat, score] of scores.entries())
        await page
          .locator("input[name=score]")
          .nth(seat)
          .fill(String(score + 100));
      await page.locator("input[name=reason]").fill("<b>The apples were miscounted</b>");
      await page.keyboard.press("Enter");
      await page.locator("dialog").waitFor({ state: "detached" });
      await check("tournament-finished", `tournament/${id}`, ".reason:has-text('<b>The apples')");
      await check("screen-podium", `screen/${id}`, ".podium ~ .reason");
      await storing.server.start(LONG_NAMES, { duration: 600 });
      await check("best-game", "watch", ".scores");
      assert.deepEqual(problems, []);
    });
  }
});
