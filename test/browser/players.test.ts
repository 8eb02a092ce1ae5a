import assert from "node:assert/strict";
import { until } from "@zmeika/testkit";
import type { Page } from "playwright-core";
import { checkScreen, click, LAPTOP, scoreOf, seeHeading, SMALL_PHONE, takeSeat, useSite } from "./site.ts";

describe("a player in the browser", () => {
  const site = useSite(["--speed", "2", "--duration", "600", "--size", "60"]);

  async function running() {
    const rival = await site.connect((server) => server.create("match", { name: "Rival" }));
    const page = await site.open(`#/game/${rival.id}`);
    await takeSeat(page, "Ada");
    await until(() => rival.game.phase === "running");
    return { rival, page, isAway: () => rival.game.match.snakes[1].away };
  }

  it("gets the seat back in a new tab, and through a reload while the server is busy", async () => {
    const { rival, page, isAway } = await running();
    const tab = await page.context().newPage();
    await page.close();
    await until(isAway);
    await tab.goto(`${site.origin}/#/game/${rival.id}`);
    await scoreOf(tab, "Ada").getByText("you").waitFor();
    await until(() => !isAway());

    const statuses = [429, 503];
    await tab.route("**/matchmake/**", (route) => {
      const code = statuses.shift();
      return code ? route.fulfill({ status: code, json: { code, error: "Busy" } }) : route.continue();
    });
    await tab.reload();
    await scoreOf(tab, "Ada").getByText("you").waitFor();
    assert.deepEqual(statuses, []);
  });

  it("plays against a second tab, keeps name and seat in a rematch, and reads who wants one or has left", async () => {
    const opener = await site.connect((server) => server.create("match", { watch: true, duration: 10 }));
    const first = await site.open(`#/game/${opener.id}`, [], { ...SMALL_PHONE, locale: "ru-RU" });
    await click(first, "Играть");
    await seeHeading(first, "Ждём игроков");
    const second = await first.context().newPage();
    await second.goto(first.url());
    await click(second, "Играть");
    opener.say("go");
    await second.getByRole("log").getByText("зритель", { exact: true }).waitFor();
    await second.getByRole("log").getByText("Зритель 1").waitFor();

    await click(second, "Реванш");
    await first.getByText("Игрок 2 хочет реванша.").waitFor();
    assert.deepEqual(
      opener.game.players.map(({ seat, name }) => [seat, name]),
      [[1, "Player 2"]],
    );
    await checkScreen(first);
    await second.getByText("Место забронировано: Игрок 1.").waitFor();
    await click(first, "В меню");
    await second.getByText("Игрок 1 уходит из игры.").waitFor();
    await checkScreen(second);
    for (const offer of ["Копировать", "В меню"]) await second.getByRole("button", { name: offer }).waitFor();
    await click(second, "Добавить ботов");
    await second.getByRole("listitem").filter({ hasText: "Удав" }).waitFor();
  });

  it("whispers to the chosen player or to nobody, whatever keys, reloads and newcomers come between", async () => {
    const chosen = await site.connect((server) => server.create("world"));
    const page = await site.open(`#/world/${chosen.id}`, [], LAPTOP);
    await click(page, "Join");
    const list = page.getByRole("combobox");
    const shown = (page: Page) => page.locator("option:checked").innerText();
    await list.selectOption("1 · Player 1");
    await list.focus();
    const { x } = (await until(() => chosen.game.you.glimpses[0])).body[0];
    await page.keyboard.down("ArrowLeft");
    await until(() => chosen.game.you.glimpses[0].body[0].x < x);
    await page.keyboard.up("ArrowLeft");
    await page.reload();
    assert.equal(await shown(page), "1 · Player 1");

    await page.getByLabel("Message").fill("psst");
    await chosen.leave();
    const stranger = await site.connect((server) => server.join("world", chosen.id));
    await page.getByRole("option", { name: "1 · Player 1" }).waitFor({ state: "attached" });
    assert.match(await shown(page), /Player 1.* left/);
    await page.keyboard.press("Enter");
    await list.selectOption("Everyone");
    assert.equal(await page.getByLabel("Message").inputValue(), "psst");
    await page.getByLabel("Message").fill("hello");
    await page.keyboard.press("Enter");
    await until(() => stranger.game.you.messages.at(-1)?.text === "hello");
    assert.deepEqual(
      stranger.game.you.messages.map(({ kind }) => kind),
      ["joined", "chat"],
    );
  });
});
