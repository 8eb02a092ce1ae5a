import assert from "node:assert/strict";
import { until } from "@zmeika/testkit";
import type { Page } from "playwright-core";
import { en } from "../../apps/web/src/text/en.ts";
import { en as inspectorEn } from "../../apps/web/src/text/inspector/en.ts";
import { ru as inspectorRu } from "../../apps/web/src/text/inspector/ru.ts";
import { ru } from "../../apps/web/src/text/ru.ts";
import { layoutProblems, LONG_NAMES } from "./layout-check.ts";
import { browse, click, listed, seeHeading, useSite } from "./site.ts";

const REPLAY = "packages/rules/test/fixtures/version-1.zmeika";

for (const [language, text] of Object.entries({
  en: { ...en, ...inspectorEn },
  ru: { ...ru, ...inspectorRu },
})) {
  describe(`the layout in ${language}`, () => {
    const site = useSite(["--speed", "2", "--duration", "600", "--max-rooms-per-address", "4"]);
    const [own, ...others] = LONG_NAMES;
    let page: Page;
    let problems: string[];
    const check = async (screen: string) =>
      void problems.push(...(await layoutProblems(page, `${language}-${screen}`)));
    const inDialog = async (opener: string, screen: string) => {
      await page.setViewportSize({ width: 390, height: 844 });
      await click(page, opener);
      await check(screen);
      await page.keyboard.press("Escape");
    };

    beforeEach(async () => {
      problems = [];
      page = await site.open("", [], {
        locale: language,
        hasTouch: true,
        settings: { name: own, pad: true, hunterPlan: true },
      });
    });

    it("holds on the first screen, its dialogs and a replay", async () => {
      for (const name of others) await site.connect((server) => server.create("match", { name }));
      await site.connect((server) => server.create("world", { name: others[0], world: others[1] }));
      await listed(page, others[2], text.lobby.games).waitFor();
      await page.getByText(text.otherServer.title).click();
      await check("lobby");
      await inDialog(text.options.title, "settings");
      await click(page, text.lobby.create);
      await click(page, text.create.submit);
      await page.getByRole("dialog").getByRole("alert").waitFor();
      await check("create-refused");
      await page.getByRole("dialog").getByRole("radio").nth(1).check();
      await check("create-world");
      await page.keyboard.press("Escape");
      await browse(page, text.nav.watch);
      await page.locator("input[type=file]").setInputFiles(REPLAY);
      await seeHeading(page, text.replay.title);
      await check("replay");
      await click(page, text.inspector.title);
      await check("replay-details");
      await click(page, text.replay.review);
      await page.locator(".moments").waitFor();
      await check("review");
      assert.deepEqual(problems, []);

      await page.evaluate(
        `document.querySelector(".field-window").style.cssText = "position: fixed; inset: 0; z-index: 9; pointer-events: auto"`,
      );
      assert.match((await layoutProblems(page, "planted")).join(), /covered/);
    });

    for (const [shape, size] of Object.entries({ square: { width: 21, hunters: 2 }, wide: { width: 40 } })) {
      it(`holds through a match on a ${shape} field`, async () => {
        const first = await site.connect((server) =>
          server.create("match", { name: others[0], players: 4, ...size }),
        );
        const rivals = [
          first,
          await site.connect((server) => server.join("match", first.id, { name: others[1] })),
        ];
        await page.goto(`${site.origin}/#/game/${first.id}`);
        if (shape === "square") await check("join");
        await click(page, text.lobby.join);
        await page.locator(".copy-link").waitFor();
        first.say("A message that is long enough to need a second line on a phone");
        if (shape === "square") await check("waiting");

        rivals.push(await site.connect((server) => server.join("match", first.id, { name: others[2] })));
        await until(() => first.game.phase === "running");
        await check(`play-${shape}`);
        if (shape === "square") {
          await inDialog(text.chat.title, "chat");
          await inDialog(text.invite.title, "invite");
          await inDialog(text.hud.leave, "leave");
        }
        await Promise.all(rivals.map((rival) => rival.leave()));
        await page.getByRole("table").waitFor();
        await check("result");
        assert.deepEqual(problems, []);
      });
    }

    it("holds in a full world", async () => {
      const first = await site.connect((server) =>
        server.create("world", { name: others[0], world: others[2] }),
      );
      await page.goto(`${site.origin}/#/world/${first.id}`);
      await click(page, text.lobby.join);
      await until(() => first.game.players.length === 2);
      const rest = [await site.connect((server) => server.join("world", first.id, { name: others[1] }))];
      for (let bots = 0; bots < 4; bots++) first.addBot();
      while (rest.length < 3) rest.push(await site.connect((server) => server.join("world", first.id)));
      await first.leave();
      await page.locator(".world-bots button").nth(1).waitFor();
      await check("world");
      await inDialog(text.chat.title, "world-chat");
      assert.deepEqual(problems, []);
    });
  });
}
