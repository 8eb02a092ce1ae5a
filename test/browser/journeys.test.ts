import assert from "node:assert/strict";
import { snakeIn } from "@zmeika/rules";
import { until } from "@zmeika/testkit";
import {
  checkScreen,
  click,
  DESKTOP,
  idOf,
  listed,
  PHONE,
  scoreOf,
  seeAlert,
  seeHeading,
  useSite,
} from "./site.ts";

describe("a visit", () => {
  // Long, so that no screen changes before a slow machine has checked it.
  const site = useSite(["--speed", "4", "--size", "12x12", "--duration", "600"]);

  for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
    it(`goes from the first screen through a private game to its rematch on a ${name}`, async () => {
      const page = await site.open(site.plainOrigin, [], device);
      const press = (label: string): Promise<void> =>
        page.getByRole("button", { name: label, exact: true })[device === PHONE ? "tap" : "click"]();
      assert.deepEqual(await page.evaluate(() => ["clipboard" in navigator, "randomUUID" in crypto]), [
        false,
        false,
      ]);
      await page.getByLabel("Your name").fill("Ada");
      await checkScreen(page);
      await press("Create game");
      await page.getByRole("switch", { name: "Private game" }).check();
      await checkScreen(page);
      await press("Create");

      await page.getByRole("img", { name: "QR code" }).waitFor();
      await press("Copy");
      await page.getByText("Copied").waitFor();
      await checkScreen(page);
      const id = idOf(page);
      const watcher = await site.connect((server) => server.join("match", id, { name: "مريم", watch: true }));
      assert.equal(watcher.game.private, true);
      await page.getByText("1 watching").waitFor();

      if (device === PHONE) await press("Chat");
      await page.getByLabel("Message").focus();
      await page.keyboard.press("ControlOrMeta+V");
      await press("Send");
      assert.equal((await until(() => watcher.game.chat[0])).text, `${site.plainOrigin}/#/game/${id}`);
      watcher.say("<i>привет</i> 你好");
      const line = page.getByText("مريم <i>привет</i> 你好");
      await line.waitFor();
      await press("Mute chat");
      await line.waitFor({ state: "detached" });
      await press("Mute chat");
      await line.waitFor();
      if (device === PHONE) await press("Chat");

      await press("Settings");
      await page.getByRole("switch", { name: "On-screen pad" }).check();
      await checkScreen(page);
      await press("Close");

      const rival = await site.connect((server) => server.join("match", id, { name: "Rival" }));
      await page
        .getByRole("log", { name: "Crashes" })
        .getByText(/Rival.*hit the wall/)
        .first()
        .waitFor();
      await checkScreen(page);
      // A respawn faces any way and drops queued turns, so the pad is pressed until a turn shows.
      let turned = false;
      watcher.on("change", ({ players }) => (turned ||= (players[0]?.settledTurn ?? 0) > 0));
      await until(async () => {
        await press(["up", "down"].includes(snakeIn(watcher.game.match, 0)?.heading ?? "") ? "Left" : "Up");
        return turned;
      });

      await rival.leave();
      await seeHeading(page, "You win!");
      await checkScreen(page);
      await press("Rematch");
      await page.getByRole("radio", { name: "Easy" }).check();
      await press("Fill with bots");
      await page.getByRole("timer").waitFor();
      await until(() => watcher.game.players[1]?.bot === "easy");
    });
  }

  it("starts a match against bots by keyboard, and follows reload, back and forward", async () => {
    const page = await site.open();
    await page.getByRole("button", { name: "Play against bots", disabled: false }).waitFor();
    await page.keyboard.press("Tab");
    assert.notEqual(await page.locator(":focus").evaluate((it) => getComputedStyle(it).outlineStyle), "none");
    await page.keyboard.press("Enter");
    await page.getByRole("timer").waitFor();
    const watcher = await site.connect((server) => server.join("match", idOf(page), { watch: true }));
    assert.deepEqual(
      watcher.game.players.map(({ bot }) => bot),
      ["", "easy", "easy", "easy"],
    );
    await scoreOf(page, "Cobra").getByText("bot", { exact: true }).waitFor();
    await until(() => watcher.game.phase === "running");

    await page.reload();
    await scoreOf(page, "Player 1").getByText("you").waitFor();
    await page.goBack();
    await click(page, "Leave and lose");
    await seeHeading(page, "Games");
    await seeAlert(page, "you lost");
    assert.equal(await listed(page, "Cobra").count(), 0);

    await watcher.leave();
    await page.goForward();
    await seeAlert(page, "That game is gone");
    await checkScreen(page);
    await click(page, "Back to lobby");
    await seeHeading(page, "Games");
  });

  it("speaks the browser's Russian, refusals too, until English is chosen", async () => {
    const host = await site.connect((server) => server.create("match", { players: 4 }));
    const page = await site.open(`#/game/${host.id}`, [], { ...PHONE, locale: "ru-RU" });
    await click(page, "Играть");
    await page.getByText("нужны ещё 2 игрока").waitFor();
    await page.getByText("node dist/main.js serve --host 0.0.0.0").waitFor();
    assert.equal(await page.getByRole("button", { name: "Добавить ботов" }).count(), 0);
    assert.equal(await page.locator("html").getAttribute("lang"), "ru");
    await checkScreen(page);
    await until(() => page.evaluate(() => [...document.fonts].every(({ status }) => status === "loaded")));

    await click(page, "Чат");
    await until(async () => {
      await page.getByLabel("Сообщение").fill("ау");
      await page.keyboard.press("Enter");
      return page.getByText("Слишком много сообщений").isVisible();
    });
    assert.equal(await page.getByRole("log").getByText("ау").count(), 5);

    await click(page, "Настройки");
    await page.getByRole("radio", { name: "English" }).check();
    await seeHeading(page, "Settings");
    await page.reload();
    await page.getByText("when 2 more players join").waitFor();
  });
});
