import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { until } from "@zmeika/testkit";
import type { Page } from "playwright-core";
import { guest, named, operator, OPERATOR_PASSWORD } from "../support/players.ts";
import { layoutProblems, LONG_NAMES } from "./layout-check.ts";
import {
  browse,
  checkScreen,
  click,
  DESKTOP,
  idOf,
  scoreOf,
  seeAlert,
  seeHeading,
  SMALL_PHONE,
  useSite,
} from "./site.ts";

const follow = (page: Page, name: string) => page.getByRole("link", { name }).first().click();
const inDialog = (page: Page, name: string) =>
  page.getByRole("dialog").getByRole("button", { name, exact: true }).click();

describe("names, history and the ladder in the page", () => {
  const site = useSite(["--monitor-password", OPERATOR_PASSWORD]);
  const asOperator = { httpCredentials: { username: "admin", password: OPERATOR_PASSWORD } };

  /** A page of a player who has claimed this name. */
  async function pageOf(player: { key: string }, options = {}, accept = /^Become/) {
    const page = await site.open(`#/key=${player.key}`, [], options);
    await page.getByRole("button", { name: accept }).click();
    await page.locator(".own-name").waitFor();
    return page;
  }

  it("keeps a guest's name after a result, plays rated, and finds each match again", async () => {
    const rival = await named(site.origin, "Bob");
    const first = await site.connect(() => rival.create("match"));
    const page = await site.open(`#/game/${first.id}`, [], {
      ...SMALL_PHONE,
      settings: { name: "bob" },
    });
    await click(page, "Join");
    await until(() => first.game.phase === "running");
    await scoreOf(page, "Bob").getByRole("img", { name: "claimed name" }).waitFor();
    await first.leave();
    await click(page, "Keep your name");
    await page.keyboard.press("Enter");
    await seeAlert(page, "is taken");
    await page.getByRole("dialog").getByLabel("Your name").fill("Ann");
    await page.keyboard.press("Enter");
    const code = await page.getByRole("textbox", { name: "Recovery code", exact: true }).inputValue();
    await checkScreen(page);
    await page.keyboard.press("Enter");
    await page.getByRole("row", { name: "Ann claimed name" }).waitFor();
    await click(page, "Back to lobby");

    await click(page, "Play rated");
    await page.getByText("Looking for a rival rated near 1500").waitFor();
    await until(async () => (await operator(site.origin).overview()).onlineCount === 1);
    await page.keyboard.press("Escape");
    await until(async () => (await operator(site.origin).overview()).onlineCount === 0);
    await click(page, "Play rated");
    const second = await site.connect(() =>
      rival.playRated({ signal: AbortSignal.timeout(45_000), onOffer() {} }),
    );
    await until(() => second.game.phase === "running");
    await page.keyboard.press(second.seat === 0 ? "ArrowUp" : "ArrowDown");
    await until(() => ["up", "down"].includes(second.game.match.snakes[1 - second.seat].heading));
    await second.leave();
    await page.getByText("Your rating 1599? +99").waitFor();
    await checkScreen(page);

    await click(page, "Play rated");
    await click(page, "Play Steady (1520)");
    await until(() => idOf(page) !== second.id);
    await until(async () => (await rival.api.game(idOf(page))).metadata.phase === "running");
    await click(page, "Leave");
    await click(page, "Leave and lose");
    await until(async () => (await rival.api.profile("Ann")).games === 2);

    await browse(page, "Compete", "Ladder");
    await page.getByRole("table").getByRole("link", { name: "Ann" }).click();
    await page.getByRole("img", { name: /^The rating went from 1500/ }).waitFor();
    await page.locator(".history li").nth(2).waitFor();
    assert.deepEqual(await page.locator(".history b").allInnerTexts(), ["Left", "Won", "Won"]);
    await page.locator(".history a").last().click();
    await seeHeading(page, "\u2068Ann\u2069 wins");
    await page.reload();
    await click(page, "Replay");
    await scoreOf(page, "Ann").waitFor();
    await page.goBack();
    await click(page, "Replay");
    await click(page, "Close");
    await seeHeading(page, "\u2068Ann\u2069 wins");
    await page.keyboard.press("Escape");
    await seeHeading(page, "Ann");
    await click(page, "Back");
    await seeHeading(page, "Ladder");
    await page.goBack();
    await seeHeading(page, "Compete");

    // Safari clears the storage after a week, and a school's computer also clears the cookies.
    await page.evaluate(() => localStorage.removeItem("zmeika.player"));
    await page.route("**/api/cookie", (route) => route.abort(), { times: 1 });
    await page.goto(`${site.origin}/?again#/me`);
    await seeHeading(page, "Ann");
    await page.goto(`${site.plainOrigin}/#/me`);
    await page.getByLabel("Recovery code or link").fill(code.toLowerCase());
    await page.keyboard.press("Enter");
    await seeHeading(page, "Ann");
    await click(page, "Sign out");
    await inDialog(page, "Sign out");
    await seeHeading(page, "You are a guest");
    assert.deepEqual(await page.context().cookies(`${site.plainOrigin}/api/cookie`), []);
  });

  it("carries a player to another device by a link that leaves no trace, until it is replaced", async () => {
    const cat = await named(site.origin, "Cat");
    const page = await pageOf(cat);
    const asked: string[] = [];
    page.on("request", (request) => asked.push(request.url()));
    await follow(page, "My name and data");
    await page.getByRole("button", { name: "Show my link" }).waitFor();
    assert.ok(![page.url(), await page.content()].join().includes(cat.key));
    await click(page, "Show my link");
    const link = await page.getByLabel("Your secret link").inputValue();
    assert.equal(link, `${site.origin}/#/key=${cat.key}`);

    const other = await site.open();
    await other.getByText("Connect to another server").click();
    await other.getByLabel("Server address").fill(link);
    await other.keyboard.press("Enter");
    await other.getByRole("button", { name: /^Become/ }).click();
    await other.locator(".own-name").waitFor();
    await follow(other, "My name and data");
    await seeHeading(other, "Cat");

    // The server replaces the key, but its reply and the next ones are lost.
    await page.route("**/api/**", (route) => route.fetch().then(() => route.abort()));
    await click(page, "Replace the link");
    await inDialog(page, "Replace the link");
    await seeAlert(page, "does not answer");
    await page.unrouteAll({ behavior: "wait" });
    await click(page, "Show my link");
    const renewed = await page.getByLabel("Your secret link").inputValue();
    assert.equal((await guest(site.origin, false, renewed.split("=")[1]).account.me()).named.name, "Cat");
    await click(other, "Delete my data");
    await inDialog(other, "Delete my data");
    await seeHeading(other, "You are a guest");
    await other.reload();
    await other.getByText("Your name and data are still on the server.").waitFor();
    await other.goto(link);
    await other.getByText("has been replaced").waitFor();
    await page.reload();
    await seeHeading(page, "Cat");

    await page.getByLabel("A new bot's name").fill("Kaa");
    await page.keyboard.press("Enter");
    const [, key] = /--key=(\S+)/.exec(await page.locator("code").innerText());
    assert.equal(await page.getByLabel("The bot's key").inputValue(), key);
    assert.equal((await guest(site.origin, true, key).account.me()).named.owner, "Cat");
    const [file] = await Promise.all([page.waitForEvent("download"), click(page, "Download my data")]);
    assert.equal(JSON.parse(readFileSync(await file.path(), "utf8")).bots[0].name, "Kaa");
    await click(page, "Delete my data");
    await inDialog(page, "Delete my data");
    await seeHeading(page, "You are a guest");
    assert.ok(!asked.join().includes(cat.key));
  });

  it("blocks and reports a player, whom the operator then mutes and bans", async () => {
    const troll = await site.open("", [], { settings: { name: "<b>Troll</b>" } });
    await click(troll, "Quick match");
    await troll.locator(".copy-link").waitFor();
    const page = await site.open(troll.url(), [], { ...DESKTOP, settings: { name: "Dan" } });
    await click(page, "Watch");
    const say = async (text: string) => {
      if (!(await troll.getByLabel("Message").isVisible())) await click(troll, "Chat");
      await troll.getByLabel("Message").fill(text);
      await troll.keyboard.press("Enter");
    };
    await say("<i>boo</i>");
    await page.getByText("<i>boo</i>").waitFor();
    await click(page, "Block or report");
    await click(page, "Report");
    await page.getByRole("button", { name: "Reported" }).waitFor();
    await click(page, "Block");
    await page.getByText("<i>boo</i>").waitFor({ state: "detached" });

    const desk = await site.open("/monitor/moderation", [], { ...DESKTOP, ...asOperator });
    const act = async (kind: string) => {
      await desk
        .getByRole("list", { name: "Reports" })
        .getByRole("button", { name: "Act on <b>Troll</b>" })
        .click();
      await desk.getByRole("radio", { name: kind }).check();
      await inDialog(desk, kind);
      await desk.getByRole("list", { name: "Log" }).getByText(kind).waitFor();
    };
    await desk.getByText("<i>boo</i>").waitFor();
    await act("Mute");
    await say("again");
    await seeAlert(troll, "muted you until");
    await checkScreen(desk);
    await act("Ban");
    await seeAlert(troll, "banned from this server until");
    await desk.getByRole("button", { name: "Lift" }).first().click();
    await desk.getByText("lifted").waitFor();
  });

  for (const language of ["en", "ru"]) {
    it(`holds the layout of each page in ${language}`, async () => {
      const [own, other] = language === "en" ? LONG_NAMES : LONG_NAMES.slice(2);
      const players = [await named(site.origin, own), await named(site.origin, other)];
      await players[0].account.addBot(`${language}Maximowald`);
      const duels = [0, 0, 1].map(async (winner) => {
        const won = await site.connect(() => players[winner].create("match"));
        const lost = await site.connect(() => players[1 - winner].join("match", won.id));
        lost.say("A message that is long enough to need a second line on a phone");
        await until(() => won.game.phase === "running");
        await players[winner].account.report(won.id, lost.game.players[1].player);
        await lost.leave();
        return players[0].api.whenSaved(won.game.matchId, AbortSignal.timeout(45_000));
      });
      const [{ id }] = await Promise.all(duels);
      const page = await pageOf(
        players[0],
        { locale: language, hasTouch: true, ...asOperator },
        /^(Become|Войти как)/,
      );
      const problems: string[] = [];
      const check = async (screen: string, address: string, ready: string, opener?: string) => {
        await page.goto(new URL(address, site.origin).href);
        if (opener) await page.locator(opener).first().click();
        await page.locator(ready).first().waitFor();
        problems.push(...(await layoutProblems(page, `${language}-${screen}`)));
        await checkScreen(page);
      };
      await check("ladder", "#/ladder", "table");
      await check("search", "#/ladder", ".searching", "button.primary");
      await check("profile", `#/player/${own}`, ".history");
      await check("match", `#/match/${id}`, "button.primary:enabled");
      await check("account", "#/me", ".invite", ".stack > .actions button:not(.primary)");
      await check("moderation", "/monitor/moderation", "dialog", "blockquote + button");
      assert.deepEqual(problems, []);
    });
  }
});

describe("the page of a school's server, with no database", () => {
  const site = useSite(["--database", "none", "--chat", "off"]);

  it("leaves out the ladder, names and the chat's box", async () => {
    const page = await site.open("", [], DESKTOP);
    await browse(page, "Compete");
    await page.getByText("This server keeps no results").waitFor();
    assert.equal(await page.getByRole("link", { name: "Ladder" }).count(), 0);
    await browse(page, "Play");
    await click(page, "Quick match");
    await page.getByText("Chat is switched off here.").waitFor();
    assert.equal(await page.getByRole("button", { name: /^(Send|Block or report)$/ }).count(), 0);
    await page.goto(`${site.origin}/#/ladder`);
    await seeAlert(page, "keeps no database");
  });
});
