import assert from "node:assert/strict";
import { GameServer, newKey } from "@zmeika/client";
import { until } from "@zmeika/testkit";
import type { Page } from "playwright-core";
import { checkScreen, click, DESKTOP, seeAlert, useSite } from "./site.ts";

/** While `isHidden` is set, the page gets no frames, and its new timers wait for a minute, as in a hidden tab. */
const HIDING = `{
  Object.defineProperty(document, "hidden", { get: () => Boolean(window.isHidden) });
  for (const name of ["setTimeout", "setInterval"]) {
    const set = window[name];
    window[name] = (run, ms, ...rest) => set(run, window.isHidden ? 60_000 : ms, ...rest);
  }
}`;

const openTab = (page: Page, name: string) => page.getByRole("radio", { name, exact: true }).check();

async function write(page: Page, code: string): Promise<void> {
  await page.locator(".cm-content").click();
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText(code);
}

describe("live play from the workshop", () => {
  const site = useSite([]);
  const openLive = async (venue: string, key = newKey()): Promise<Page> => {
    const page = await site.open("api/features", [], DESKTOP);
    await page.addInitScript(HIDING);
    await page.addInitScript(
      `if (window === top) localStorage["zmeika.player"] = '{"version":1,"key":"${key}"}'`,
    );
    await page.goto(`${site.plainOrigin}/#/workshop`);
    // JavaScript starts much sooner than Python.
    await click(page, "My bots");
    const buffer = Buffer.from('export default () => "up";');
    await page
      .locator("dialog input[type=file]")
      .setInputFiles({ name: "up.mjs", mimeType: "text/plain", buffer });
    await page.locator(".cm-content").getByText("export").waitFor();
    await openTab(page, "Live");
    await page.getByLabel("Where the bot plays").selectOption(venue);
    return page;
  };

  it("joins by a link, asks before a match is lost, and plays edited code in the rematch", async () => {
    const rival = await site.connect((server) => server.create("match", { name: "Rival", speed: 2 }));
    const page = await openLive("link");
    await page.getByLabel("The game's link").fill("nowhere");
    assert.equal(await page.getByLabel("The bot's name").inputValue(), "");
    await page.getByLabel("The bot's name").fill("Ann bot");
    await click(page, "Play live");
    await seeAlert(page, "game");
    await page.getByLabel("The game's link").fill(`${site.origin}/#/game/${rival.id}`);
    await click(page, "Play live");
    await page.getByText("Your bot is playing.").waitFor();
    assert.equal(rival.game.players[1]?.bot, "remote");

    await openTab(page, "Game");
    await write(page, "export default () => missing;");
    await click(page, "Back");
    await page.getByRole("dialog").getByText("Your bot is in a match.").waitFor();
    await click(page, "Keep playing");
    await openTab(page, "Live");
    await rival.leave();
    await page.getByText("Match 1: won").waitFor();
    await page.getByText(/\d+ of \d+ moves? in time/).waitFor();
    assert.equal(await page.getByText("ReferenceError").count(), 0);

    await page.getByRole("button", { name: "Add a rival" }).click();
    await page.getByText("ReferenceError").waitFor();
    await page.getByText("Your bot is playing.").waitFor();
    await checkScreen(page);
    await click(page, "Stop");
    await page.getByRole("dialog").getByRole("button", { name: "Stop" }).click();
    await page.getByRole("button", { name: "Play live" }).waitFor();
  });

  it("replaces a bot's key only after asking, and takes its seat in a tournament from a hidden tab", async () => {
    const key = newKey();
    const owner = new GameServer(site.origin, { key });
    await owner.account.claim("Ann");
    const elsewhere = new GameServer(site.origin, await owner.account.addBot("Kaa"));
    const page = await openLive("ladder", key);
    await page.getByLabel("The bot's name").fill("Kaa");
    await click(page, "Play live");
    await click(page, "Cancel");
    await click(page, "Play live");
    await page.getByRole("dialog").waitFor();
    assert.equal((await elsewhere.account.me()).retired, false);
    const queued = page.waitForEvent("websocket");
    await click(page, "Make a new key");
    await queued;
    assert.equal((await elsewhere.account.me()).retired, true);
    await click(page, "Stop");

    const id = await owner.tournaments.create({ name: "Cup", settings: { speed: 2 } });
    await owner.tournaments.addBot(id, "easy");
    await page.getByLabel("Where the bot plays").selectOption("tournament");
    await page.getByLabel("The tournament's code").fill(id.toUpperCase());
    await click(page, "Play live");
    await page.getByText(/You are in, as \W?Kaa/).waitFor();
    await page.evaluate("window.isHidden = true");
    const followed = owner.followTournament(id);
    try {
      await owner.tournaments.order(id, "start");
      await until(() => Boolean(followed.tournament?.playing[0]));
      const room = followed.tournament?.playing[0]?.room ?? "";
      const watcher = await site.connect((server) => server.join("match", room, { watch: true }));
      await until(() => watcher.game.players.some(({ name, occupant }) => name === "Kaa" && occupant !== ""));
    } finally {
      followed.close();
    }
  });
});
