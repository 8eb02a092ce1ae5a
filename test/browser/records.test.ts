import assert from "node:assert/strict";
import { join } from "node:path";
import { ahead, type Direction, type Placer } from "@zmeika/rules";
import { until } from "@zmeika/testkit";
import type { Page } from "playwright-core";
import { useStoringServer } from "../database/site.ts";
import { folderWith } from "../support/folders.ts";
import { COUNTDOWN_MS, TICK_MS } from "../support/test-server.ts";
import { checkScreen, click, idOf, seeHeading, SMALL_PHONE, useSite } from "./site.ts";

describe("records", () => {
  const { server } = useStoringServer(() => join(folderWith({}), "zmeika.sqlite"));
  const site = useSite(server);
  let nextApple: Placer["apple"];

  /** Drives to the first apple, and then on through a row of apples, turning where the cells say. */
  async function play(page: Page, turns: Record<string, Direction>) {
    await page.locator(".countdown").waitFor();
    const authority = server.room(idOf(page))["authority"];
    const game = () => server.gameIn(idOf(page));
    const headingOf = ({ body: [{ x, y }], heading }) => turns[`${x} ${y}`] ?? heading;
    const [{ y }] = game().match.snakes[0].body;
    turns[`${game().match.apple.x} ${y}`] = "down";
    nextApple = ({ snakes: [snake] }) => {
      const cell = snake.body[0] && ahead(snake.body[0], headingOf(snake));
      return cell && cell.y >= 0 && cell.y < 20 ? cell : { x: 0, y: 0 };
    };
    server.clock.advance(COUNTDOWN_MS);
    while (game().phase !== "finished") {
      authority.turn(game().players[0].occupant, { direction: headingOf(game().match.snakes[0]) });
      server.clock.advance(TICK_MS);
    }
    return game().match.snakes[0].score;
  }

  it("shows a guest their best while they chase it, what they have earned, and their rank", async () => {
    server.placer = { ...server.placer, apple: (match) => nextApple(match) };
    const page = await site.open("#/records", [], SMALL_PHONE);
    await page.getByText("Nobody has a record yet.").waitFor();
    await click(page, "Play classic Snake");
    await page.getByText("Your best —").waitFor();
    const first = await play(page, {});
    await page.getByText(`A new best score: ${first}`).waitFor();
    await click(page, "Play again");
    await page.getByText(`Your best ${first}`).waitFor();
    const second = await play(page, { "10 19": "right", "19 19": "up" });
    await page.getByText(`Your best in this kind of game was ${first}.`).waitFor();
    await page.getByRole("status").getByText("Grass snake").waitFor();
    await page.getByRole("link", { name: "Your rank in the records: 1" }).click();
    await page.getByText(`Your best run scored ${second}.`).waitFor();
    await seeHeading(page, "Achievements · 1 of 20");
    await checkScreen(page);
    await page.getByRole("link", { name: /^Watch the run/ }).click();
    await until(() => page.url().includes("#/match/"));
    assert.equal(idOf(page), server.records[1].id);
  });
});
