import assert from "node:assert/strict";
import type { GameServer, WorldSession } from "@zmeika/client";
import { type Direction, isSanctuary } from "@zmeika/rules";
import { until } from "@zmeika/testkit";
import type { Page } from "playwright-core";
import { checkScreen, click, idOf, LAPTOP, listed, PHONE, useSite } from "./site.ts";

const rowOf = (page: Page, name: string) =>
  page.getByRole("list", { name: "Players" }).getByRole("listitem").filter({ hasText: name });

async function enter(server: GameServer, id: string, name: string): Promise<WorldSession> {
  const session = await server.enter(id, { name });
  assert.ok(session.kind === "world");
  return session;
}

/** Walks a cell at a time, so that it never overshoots. */
async function walk(session: WorldSession, direction: Direction, cells: number): Promise<void> {
  for (let left = cells; left > 0; left--) {
    const { x, y } = session.game.you.own.eye;
    session.move(direction);
    await until(() => session.game.you.own.eye.x !== x || session.game.you.own.eye.y !== y);
  }
}

describe("a world", () => {
  const site = useSite();

  it("is created, played by keyboard, chatted in and resumed", async () => {
    const page = await site.open("", [], { ...LAPTOP, scenery: true });
    await page.getByLabel("Your name").fill("Ada");
    await click(page, "Create game");
    await page.getByRole("radio", { name: "World" }).check();
    await page.getByLabel("World name").fill("Eden");
    await click(page, "Create");
    await page.getByText("Safe area").waitFor();

    // The rival appears just above the spawn cell, and goes round to stand in Ada's way.
    const rival = await site.connect((server) => enter(server, idOf(page), "Bob"));
    await walk(rival, "right", 4);
    await walk(rival, "down", 1);
    const { map, you } = rival.game;
    assert.ok(you.own.eye.y === map.spawn?.y && !isSanctuary(map, you.own.eye));
    await page.keyboard.down("KeyD");
    await page.getByText("Safe area").waitFor({ state: "detached" });
    await page.keyboard.up("KeyD");
    await page.keyboard.press("Space");
    await page.getByText(/Ada.* killed .*Bob/).waitFor();
    await page.getByText("Level 1").waitFor();
    await rowOf(page, "Ada").getByText("leader").waitFor();

    await page.getByRole("combobox").selectOption("Bob");
    await page.getByLabel("Message").fill("no hard feelings");
    await page.keyboard.press("Enter");
    await until(() =>
      rival.game.you.messages.some(({ kind, text }) => kind === "whisper" && text === "no hard feelings"),
    );
    // This comes before the bot, which could take Ada's level.
    await page.goto(`${site.origin}/#/editor`);
    await page.getByText("If you leave, you lose your level.").waitFor();
    await click(page, "Keep playing");
    await click(page, "Add a bot");
    await rowOf(page, "Bot").waitFor();
    await checkScreen(page);

    await page.reload();
    await rowOf(page, "Ada").getByText("you").waitFor();
    assert.equal(rival.game.players.length, 3);
  });

  it("is listed, joined by its link and played by touch", async () => {
    const rival = await site.connect((server) => server.create("world", { name: "Bob", world: "Arden" }));
    const page = await site.open("", [], PHONE);
    await listed(page, "Arden").getByText("1/9 seats").waitFor();
    await walk(rival, "right", 4);
    await page.goto(`${site.origin}/#/world/${rival.id}`);
    await page.getByRole("heading", { name: "Join this world" }).waitFor();
    assert.equal(await page.getByRole("button", { name: "Watch" }).count(), 0);
    await page.getByRole("button", { name: "Join" }).tap();
    await page.getByText("Safe area").waitFor();

    const tab = await page.context().newCDPSession(page);
    const touch = (
      type: "touchStart" | "touchMove" | "touchEnd",
      ...touchPoints: { x: number; y: number }[]
    ) => tab.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", { x: 150, y: 400 });
    await touch("touchMove", { x: 220, y: 402 });
    await page.getByText("Safe area").waitFor({ state: "detached" });
    await touch("touchEnd");
    await page.getByRole("button", { name: "Strike" }).tap();
    await page.getByText("Level 1").waitFor();
    await checkScreen(page);

    // A newcomer starts on the spawn cell, which the victim must not take first, and strikes from the side.
    await rival.leave();
    const hunter = await site.connect((server) => enter(server, rival.id, "Cy"));
    await walk(hunter, "up", 1);
    await walk(hunter, "right", 3);
    hunter.move("down");
    await until(() => hunter.game.you.own.facing === "down");
    hunter.strike();
    await page.getByRole("status").getByText("You were struck").waitFor();
  });
});
