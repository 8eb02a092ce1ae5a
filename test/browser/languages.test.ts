import assert from "node:assert/strict";
import { GameServer, newKey } from "@zmeika/client";
import { click, seeAlert, seeHeading, SMALL_PHONE, useSite } from "./site.ts";

const RUSSIAN_PHONE = { ...SMALL_PHONE, locale: "ru-RU" };

describe("the page's languages", () => {
  const site = useSite();

  it("loads only the chosen language, and falls back to English if that does not load", async () => {
    const page = await site.open("", [], RUSSIAN_PHONE);
    await page.getByRole("button", { name: "Создать игру" }).waitFor();
    const scripts = await page.evaluate(() =>
      performance.getEntriesByType("resource").map(({ name }) => name),
    );
    assert.deepEqual(
      scripts.flatMap((name) => /assets\/(en|ru)-/.exec(name)?.[1] ?? []),
      ["ru"],
    );

    await page.route("**/assets/ru-*", (route) => route.abort());
    await page.reload();
    await click(page, "Settings");
    await seeAlert(page, "This language did not load");

    await page.route("**/assets/en-*", (route) => route.abort());
    await page.reload();
    await page.getByText("Zmeika did not load").waitFor();
  });

  it("tells a Russian player what to do about an eleventh bot", async () => {
    const key = newKey();
    const { account } = new GameServer(site.origin, { key });
    await account.claim("Маша");
    for (const letter of "abcdefghjk") await account.addBot(`Robot ${letter}`);
    const page = await site.open(`#/key=${key}`, [], RUSSIAN_PHONE);
    await page.getByRole("button", { name: "Войти как" }).click();
    await page.locator(".own-name").waitFor();
    await page.goto(`${site.origin}/#/me`);
    const botName = page.getByLabel("Имя нового бота");
    await botName.fill("Лишний");
    await botName.evaluate((field) => field.scrollIntoView({ block: "end" }));
    await click(page, "Добавить");
    await seeAlert(
      page,
      "У вас может быть не больше 10 ботов. Чтобы добавить нового, сначала удалите одного.",
    );
    const isSeen = await page.getByRole("alert").evaluate((alert) => {
      const { left, bottom } = alert.getBoundingClientRect();
      return document.elementFromPoint(left + 2, bottom - 2) === alert;
    });
    assert.ok(isSeen);
  });

  it("names a refused field in Russian, and never by the server's name for it", async () => {
    const page = await site.open("#/me", [], RUSSIAN_PHONE);
    await page.getByLabel("Ваше имя").fill("Оля");
    for (const [field, text] of [
      ["name", "Проверьте поле «Имя или название»"],
      ["the request", "Сервер не понял запрос"],
    ]) {
      const json = { code: 400, error: "Invalid input", why: "badField", params: { field } };
      await page.route("**/api/**", (route) => route.fulfill({ status: 400, json }));
      await click(page, "Закрепить");
      await seeAlert(page, text);
    }
  });

  for (const [locale, create, title] of [
    ["en-US", "Create game", "New game"],
    ["ru-RU", "Создать игру", "Новая игра"],
  ]) {
    it(`shows the stall limit's hint on a small phone when its field has the focus, in ${locale}`, async () => {
      const page = await site.open("", [], { ...SMALL_PHONE, locale });
      await click(page, create);
      await seeHeading(page, title);
      await page.locator("input[name=headStart]").focus();
      await page.keyboard.press("Tab");
      const isHintSeen = await page.locator("input[name=stallLimit]:focus").evaluate((field) => {
        const hint = document.getElementById(field.getAttribute("aria-describedby")?.split(" ")[1] ?? "");
        const { left = 0, bottom = 0 } = hint?.getBoundingClientRect() ?? {};
        return document.elementFromPoint(left + 2, bottom - 2) === hint;
      });
      assert.ok(isHintSeen);
    });
  }
});
