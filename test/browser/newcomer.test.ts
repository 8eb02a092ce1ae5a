import assert from "node:assert/strict";
import { until } from "@zmeika/testkit";
import { COUNTDOWN_MS, TICK_MS, useServer } from "../support/test-server.ts";
import {
  click,
  idOf,
  LAPTOP,
  listed,
  scoreOf,
  seeAlert,
  seeHeading,
  SMALL_PHONE,
  takeSeat,
  useSite,
} from "./site.ts";

describe("a newcomer", () => {
  const server = useServer();
  const site = useSite(server);
  const open = (address = "") => site.open(address, [], LAPTOP);
  const tickUntil = (isDone: () => unknown) =>
    until(() => {
      if (!isDone()) server.clock.advance(TICK_MS);
      return isDone();
    });

  it("starts on Easy, and is offered the next level after a win", async () => {
    const page = await open();
    assert.ok(await page.getByRole("radio", { name: "Easy" }).isChecked());
    const host = await server.create({ watch: true, duration: 10, width: 100, height: 100 });
    await page.goto(`${site.origin}/#/game/${host.id}`);
    await takeSeat(page, "Ada");
    // Both clicks come before the server's answer.
    await page.getByRole("button", { name: "Fill with bots" }).evaluate((button: HTMLElement) => {
      button.click();
      button.click();
    });
    await page.locator(".countdown").getByText("Each apple is a point.").waitFor();
    server.clock.advance(COUNTDOWN_MS);
    await page.locator(".countdown").waitFor({ state: "detached" });
    // The bot's seat is given up from here, so that the win does not depend on play.
    server.room(host.id)["authority"].leave("bot-1");
    await seeHeading(page, "You win!");
    assert.equal(await page.getByRole("alert").count(), 0);
    await click(page, "Next level: Steady");
    await until(() => idOf(page) !== host.id);
    assert.deepEqual(
      server.gameIn(idOf(page)).players.map(({ bot }) => bot),
      ["", "steady"],
    );
    await page.getByText("Steer with").waitFor();
    assert.equal(await page.getByText("Each apple is a point.").count(), 0);
  });

  it("is told of an unusual stall limit, and warned before the apple moves", async () => {
    const rival = await server.create({ stallLimit: 1 });
    const page = await open();
    await page.getByText("stall limit 1").waitFor();
    await page.goto(`${site.origin}/#/game/${rival.id}`);
    await takeSeat(page, "Ada");
    server.clock.advance(COUNTDOWN_MS);
    await tickUntil(() => server.gameIn(rival.id).match.appleMovesIn);
    await page.getByText("The apple is about to move").waitFor();
  });

  it("sees what a crash costs, in play and in the result, and no old crash in the rematch", async () => {
    const host = await server.create({ watch: true, players: 1, duration: 10 });
    const page = await open(`#/game/${host.id}`);
    await takeSeat(page, "Ada");
    const authority = server.room(host.id)["authority"];
    const ada = () => authority.game.match.snakes[0];
    server.clock.advance(COUNTDOWN_MS);
    await tickUntil(() => ada().body[0].x === 10);
    authority.turn(host.game.players[0].occupant, { direction: "down" });
    await tickUntil(() => ada().crashes > 0);
    await page.getByText("1 point lost").waitFor();
    await scoreOf(page, "Ada").getByText("−1").waitFor();
    server.clock.advance(10_000);
    await page.getByText("A crash resets the score: you ate 1 apple and kept 0.").waitFor();
    await click(page, "Rematch");
    await page.getByRole("timer").waitFor();
    assert.equal(await page.getByRole("log", { name: "Crashes" }).innerText(), "");

    server.clock.advance(COUNTDOWN_MS);
    await until(() => host.game.phase === "running");
    await click(page, "Leave");
    await seeHeading(page, "Games");
    assert.equal(await page.getByRole("alert").count(), 0);
  });

  it("is told of being out for too long an absence, and is not asked about leaving", async () => {
    const ann = await server.create({ players: 3, width: 100, height: 100, speed: 2 });
    await server.join(ann.id);
    const page = await open(`#/game/${ann.id}`);
    await takeSeat(page, "Ada");
    server.clock.advance(COUNTDOWN_MS);
    await page.goto("about:blank");
    await until(() => ann.game.match.snakes[2].away);
    server.clock.advance(21_000);
    await page.goBack();
    await seeAlert(page, "you are out of this match");
    await click(page, "Leave");
    await seeHeading(page, "Games");
    assert.equal(await page.getByRole("alert").count(), 0);
  });

  it("is told of losing by being away at the end, and sees how long the seat waits", async () => {
    const ann = await server.create({ name: "Ann", duration: 10 });
    const page = await site.open(`#/game/${ann.id}`, [], SMALL_PHONE);
    await takeSeat(page, "Ada");
    server.clock.advance(COUNTDOWN_MS);
    await page.goto("about:blank");
    await until(() => ann.game.match.snakes[1].away);
    server.clock.advance(10_000);
    await page.goBack();
    await page.getByText("You were away when time ran out.").waitFor();
    ann.rematch();
    await page.getByText(/Your seat is kept for 1\d s more/).waitFor();
    server.clock.advance(10_000);
    await page.getByText(/Your seat is kept for \d s more/).waitFor();
    server.clock.advance(5000);
    await page.getByText("Your seat is no longer kept.").waitFor();
  });

  it("learns what became of a game, and is offered only what can work", async () => {
    const [ann, bob] = await server.start(["Ann", "Bob"]);
    await bob.leave();
    const page = await open(`#/game/${ann.id}`);
    const joinButtons = () => page.getByRole("button", { name: "Join" }).count();
    await seeHeading(page, "This match is over");
    assert.equal(await joinButtons(), 0);
    // Requests fail only after the click. The page asks every 2 s, and a failure would take the button away.
    let cut: () => void;
    const isCut = new Promise<void>((resolve) => (cut = resolve));
    await page.route(/\/(api|matchmake)\//, (route) => isCut.then(() => route.abort()));
    await click(page, "Watch");
    cut();
    await seeAlert(page, "The server does not answer");
    await seeHeading(page, "The server does not answer");
    assert.equal(await page.getByRole("button", { name: /Join|Watch/ }).count(), 0);
    await page.unrouteAll();
    await seeHeading(page, "This match is over");
    assert.equal(await page.getByRole("alert").count(), 0);
    await click(page, "Watch");

    await page.route("**/api/replays/**", (route) =>
      route.fulfill({ status: 502, body: "<h1>Bad gateway</h1>" }),
    );
    await click(page, "Save replay");
    await seeAlert(page, "did not send the replay");
    await server.room(ann.id).disconnect();
    await seeAlert(page, "operator closed the game");
    await seeHeading(page, "This game has closed");
    assert.equal(await joinButtons(), 0);
  });

  it("gets a way on when a screen throws", async () => {
    const page = await open();
    await page.evaluate("Intl.ListFormat = undefined");
    await server.create({ name: "Ann" });
    await seeHeading(page, "Something went wrong");
    await click(page, "Reload");
    await listed(page, "Ann").waitFor();
  });
});

describe("a server with narrow ranges", () => {
  const site = useSite(["--size", "15", "--size-range", "10-20"]);

  it("offers only the maps that fit, keeps what was typed, and plays Chase in the small maze", async () => {
    const page = await site.open("", [], LAPTOP);
    await click(page, "Create game");
    assert.deepEqual(await page.getByRole("radiogroup", { name: "Map" }).locator("label").allInnerTexts(), [
      "Open field",
      "Small maze",
    ]);
    const values = () =>
      Promise.all(["Width", "Hunters"].map((label) => page.getByLabel(label).inputValue()));
    await page.getByLabel("Width").fill("18");
    await page.getByLabel("Hunters").fill("1");
    await page.getByRole("radio", { name: "Small maze" }).check();
    assert.deepEqual(await values(), ["12", "1"]);
    await page.getByRole("radio", { name: "Open field" }).check();
    assert.deepEqual(await values(), ["18", "1"]);
    await page.keyboard.press("Escape");

    await page.getByRole("button", { name: "Chase" }).click();
    await page
      .locator(".countdown", { hasText: "If a hunter catches you" })
      .getByText("Steer with")
      .waitFor();
    const { game } = await site.connect((server) => server.join("match", idOf(page), { watch: true }));
    assert.deepEqual([game.match.map?.name, game.match.hunters.length], ["small-maze", 2]);
  });
});
