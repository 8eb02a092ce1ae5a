import assert from "node:assert/strict";
import { join } from "node:path";
import { startProxy, until } from "@zmeika/testkit";
import type { Page } from "playwright-core";
import { useStoringServer } from "../database/site.ts";
import { useFolders } from "../support/folders.ts";
import { COUNTDOWN_MS } from "../support/test-server.ts";
import { useTeardowns } from "../support/teardowns.ts";
import { attend, conduct } from "../support/tournaments.ts";
import { layoutProblems } from "./layout-check.ts";
import { unreadable } from "./projector-check.ts";
import {
  browse,
  checkScreen,
  click,
  DESKTOP,
  scoreOf,
  seeAlert,
  seeHeading,
  SMALL_PHONE,
  useSite,
} from "./site.ts";

const BOTS =
  "Kaa Nagini Ssssam Hiss Jörmun Ekans Monty Rattle Basil Orochi Apep Sidewinder Asp Krait Taipan".split(" ");

describe("a live tournament in the page", () => {
  const teardowns = useTeardowns();
  const folderWith = useFolders();
  let storing: ReturnType<typeof useStoringServer> = null;
  const site = useSite({
    get origin() {
      return storing.server.origin;
    },
  });
  storing = useStoringServer(() => join(folderWith({}), "zmeika.sqlite"));
  const { server } = storing;

  /** The first of them never comes to a game. */
  async function enterBots(id: string, count: number) {
    await storing.guest(true).tournaments.enter(id, { name: "Absent", bot: true });
    const bots = [];
    for (const name of BOTS.slice(0, count - 1))
      bots.push(await attend(storing.guest(true), id, { name, bot: true }));
    const conductor = conduct(server, id);
    teardowns.push(conductor.close, ...bots.map(({ stop }) => stop));
    return { bots, ...conductor };
  }
  async function enterPage(id: string, name: string, options: object, button = "Take part") {
    const page = await site.open(`#/tournament/${id}`, [], options);
    await page.locator("input[name=name]").fill(name);
    await click(page, button);
    await page.locator(".own-news").waitFor();
    return page;
  }
  /** Cuts the socket of that player's seat, and waits until they have it again. */
  async function drop(games: readonly { room: string }[], name: string) {
    const holderIn = (room: string) => server.gameIn(room).players.find((each) => each.name === name);
    const { room } = games.find((game) => holderIn(game.room));
    const socketOf = () =>
      server.room(room).clients.find(({ sessionId }) => sessionId === holderIn(room)?.occupant)?.ref;
    const cut = socketOf();
    cut["terminate"]();
    await until(
      () => socketOf() && socketOf() !== cut && !server.gameIn(room).match.snakes.some(({ away }) => away),
    );
  }
  const placeOn = async (page: Page) =>
    /(\d+) \S+ 9\./.exec(await page.locator(".own-news").textContent())?.[1];

  it("is organised, entered by its code, and shown on the big screen at each stage of a knockout", async () => {
    const olga = await site.open("", [], DESKTOP);
    await browse(olga, "Compete", "Tournaments");
    await click(olga, "Organise");
    await olga.getByRole("dialog").getByLabel("Your name").fill("Olga");
    await olga.keyboard.press("Enter");
    await click(olga, "Done");
    await olga.getByLabel("Name", { exact: true }).fill("Friday Cup");
    await olga.getByRole("radio", { name: "Knockout" }).check();
    await olga.getByRole("radio", { name: "Frozen lake" }).check();
    await olga.getByLabel("Expected entrants").fill("18");
    await olga.getByText("18 entrants: 5 rounds, about 2 min").waitFor();
    await checkScreen(olga);
    await click(olga, "Create");
    await olga.getByText("Frozen lake · ").waitFor();
    await click(olga, "Take part");
    const id = olga.url().split("/").at(-1);
    const { seat, play, playOut } = await enterBots(id, 16);

    const screen = await site.open(`#/screen/${id}`, [], DESKTOP);
    await screen.getByRole("alert").getByText("serve --host 0.0.0.0").waitFor();
    assert.equal(await screen.locator(".qr").count(), 0);
    const phone = await site.open("#/tournaments", [], { ...SMALL_PHONE, locale: "ru" });
    await phone
      .getByLabel("Код входа")
      .fill((await screen.locator(".entry-code b").textContent()).toUpperCase());
    await phone.keyboard.press("Enter");
    await phone.locator("input[name=name]").fill("Александра");
    await click(phone, "Участвовать");
    await screen.getByText("18 entrants").waitFor();
    await screen.goto("about:blank");
    await checkScreen(olga);
    await click(olga, "Start");

    // Wherever in the page she is, also after a reload.
    await browse(phone, "Играть");
    await phone.reload();
    for (let round = 0; round < 2;) {
      const called = await seat(["Absent"]);
      round = called.round;
      const [present] = called.playing.flatMap(({ room }) => server.gameIn(room).players);
      await drop(called.playing, present.name);
      await play(called);
    }
    await screen.goto(`${site.origin}/#/screen/${id}`);
    await screen.locator(".bracket").waitFor();
    const called = await seat(["Absent"]);
    await screen.locator(".caption").waitFor();
    server.clock.advance(COUNTDOWN_MS + 500);
    await screen.getByRole("list", { name: "Scores" }).waitFor();
    await screen.goto("about:blank");
    await play(called);
    const { standings } = await playOut(["Absent"]);

    await screen.goto(`${site.origin}/#/screen/${id}`);
    await screen.locator('.podium [data-rank="1"]').getByText(standings[0].name).waitFor();
    await checkScreen(screen);
    await screen.close();
    await phone.goto(`${site.origin}/#/tournament/${id}`);
    await phone.locator(".cross").waitFor();
    await checkScreen(phone);
    assert.deepEqual(await layoutProblems(phone, "ru-tournament-of-18"), []);
    await olga.goto(`${site.origin}/#/player/Olga`);
    await olga.getByText(`Rank ${standings.find(({ name }) => name === "Olga").place} of 18`).waitFor();
    await olga.getByRole("link", { name: "Friday Cup", exact: true }).click();
    await olga.getByRole("list", { name: "Games" }).getByRole("link").first().click();
    await until(() => olga.url().includes("#/match/"));
  });

  for (const format of ["swiss", "round-robin"] as const)
    it(`takes 7 bots, a laptop and a phone through a ${format}, with a no-show and a dropped connection`, async () => {
      const { tournaments } = await storing.named("Olga");
      const id = await tournaments.create({ name: "Cup", format, seats: format === "swiss" ? 3 : 4 });
      const pages = [await enterPage(id, "Ann", {}), await enterPage(id, "Bob", SMALL_PHONE)];
      const { seat, play, playOut, bots } = await enterBots(id, 7);
      await tournaments.order(id, "start");
      for (let hasDropped = false; !hasDropped;) {
        const called = await seat(["Absent"]);
        hasDropped = called.playing.some((game) =>
          game.entrants.some((each) => called.entrants[each].name === "Bob"),
        );
        if (hasDropped) await drop(called.playing, "Bob");
        await play(called);
      }
      const { standings } = await playOut(["Absent"]);
      assert.deepEqual(
        standings.filter(({ faults }) => faults > 0).map(({ name, place }) => [name, place]),
        [["Absent", null]],
      );
      assert.equal(new Set(standings.map(({ games }) => games)).size, 1);
      for (const { done } of bots) assert.equal((await done).phase, "finished");
      for (const [index, page] of pages.entries()) {
        await page.locator(".podium").waitFor();
        assert.equal(
          await placeOn(page),
          String(standings.find(({ name }) => name === ["Ann", "Bob"][index]).place),
        );
      }
    });

  it("shows every name whole beside the longest title, and a QR code of an address on the network", async () => {
    const { tournaments } = await storing.named("Olga");
    const name = "Открытый чемпионат школы № 1234 по змейке, весна";
    const id = await tournaments.create({ name, format: "knockout", seats: 4 });
    for (const first of ["Alexandra", "Александра", "Maximiliana"])
      for (const last of ["Popova", "Petrova", "Шахова", "Wagner"])
        teardowns.push((await attend(storing.guest(), id, { name: `${first} ${last}` })).stop);
    const { seat, close } = conduct(server, id);
    teardowns.push(close);
    const screen = await site.open(`${site.plainOrigin}/#/screen/${id}`, [], { locale: "ru" });
    await screen.locator(".qr").waitFor();
    await screen.getByText(new URL(site.plainOrigin).host).waitFor();
    assert.deepEqual(await unreadable(screen), []);
    await tournaments.order(id, "start");
    await seat();
    await screen.locator(".caption").waitFor();
    assert.deepEqual(await unreadable(screen), []);
  });

  it("seats a phone that wakes in time, and tells of a forfeit, a second tab, a late start and a removal", async () => {
    const { tournaments } = await storing.named("Olga");
    const id = await tournaments.create({ name: "Cup", games: 3 });
    teardowns.push((await attend(storing.guest(), id, { name: "Bob" })).stop);
    const { seat, play, close } = conduct(server, id);
    const link = await startProxy(site.origin, { roundTripMs: 0, jitterMs: 0 });
    teardowns.push(close, link.close);
    const phone = await site.open(`${link.origin}/#/tournament/${id}`, [link.origin], SMALL_PHONE);
    await phone.locator("input[name=name]").fill("Ann");
    await click(phone, "Take part");
    await phone.getByText("You are in").waitFor();
    const tab = await phone.context().newCDPSession(phone);
    await tab.send("Debugger.enable");
    /** A locked phone runs no script, and its sockets die. */
    async function whileLocked<Value>(act: () => Promise<Value>) {
      const paused = new Promise((resolve) => tab.once("Debugger.paused", resolve));
      await tab.send("Debugger.pause");
      await paused;
      link.cut();
      const value = await act();
      await tab.send("Debugger.resume");
      await phone.evaluate('document.dispatchEvent(new Event("visibilitychange"))');
      return value;
    }

    await whileLocked(async () => {
      await tournaments.order(id, "start");
      await seat(["Ann"]);
      server.clock.advance(25_000);
    });
    const first = await seat();
    const second = await phone.context().newPage();
    await second.goto(`${link.origin}/#/tournament/${id}`);
    await second.getByText("Your game is open in another tab").waitFor();
    await second.close();
    await play(first);
    await click(phone, "To the tournament");

    await whileLocked(async () => play(await seat(["Ann"])));
    await phone.getByText(/You forfeited a game.*Next you meet .Bob/).waitFor();
    await browse(phone, "Play");
    await tournaments.remove(id, first.entrants.find(({ name }) => name === "Ann").id);
    await seeAlert(phone, "The organiser removed you");
    await phone.goto(`${site.origin}/#/tournament/${id.slice(0, 4)}-${id.slice(4)}`);
    await phone.getByText("has already started, so you cannot enter").waitFor();
  });

  it("has the lobby watch the best game, and move on when that is over", async () => {
    const duel = await server.start(["Ann", "Bob"], { duration: 600 });
    const three = await server.start(["Cat", "Dan", "Eve"], { duration: 600 });
    const page = await site.open();
    await browse(page, "Watch", "Best game");
    await seeHeading(page, "Best game");
    await scoreOf(page, "Eve").waitFor();
    for (const session of three) await session.leave();
    await scoreOf(page, "Ann").waitFor();
    await checkScreen(page);
    await click(page, "Back");
    await until(() => duel[0].game.spectators === 0);
  });
});
