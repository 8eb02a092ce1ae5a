import assert from "node:assert/strict";
import { GameServer } from "@zmeika/client";
import { until } from "@zmeika/testkit";
import { click, idOf, LAPTOP, PHONE, seeAlert, seeHeading, SMALL_PHONE, takeSeat, useSite } from "./site.ts";

describe("play and the controls", () => {
  const site = useSite(["--speed", "2", "--duration", "600", "--size", "60"]);

  async function waiting(device: object = LAPTOP, options = {}) {
    const friend = await site.connect((server) => server.create("match", { watch: true, ...options }));
    const page = await site.open(`#/game/${friend.id}`, [], device);
    await takeSeat(page, "Ada");
    return { friend, page, ada: () => friend.game.match.snakes[0] };
  }

  it("takes the keys from the chat and from a dialog, keeps the draft, and gives them back after Enter", async () => {
    const { friend, page, ada } = await waiting();
    const box = page.getByLabel("Message");
    await box.fill("ready?");
    await box.press("Enter");
    await box.fill("half a tho");
    await click(page, "Invite a friend");
    friend.rematch();
    await page.getByText("Steer with").waitFor();
    await page.getByText("A crash resets your score to 0.").waitFor();
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await page.keyboard.press("KeyS");
    await until(() => ada().heading === "down");

    await click(page, "Sound");
    await page.keyboard.press("Enter");
    await page.keyboard.press("End");
    await page.keyboard.type("ught");
    await page.keyboard.press("Enter");
    await page.keyboard.press("KeyD");
    await until(() => ada().heading === "right");
    assert.deepEqual(
      friend.chat.map(({ text }) => text),
      ["ready?", "half a thought"],
    );
  });

  it("asks before Back or Leave loses the match, and steers meanwhile", async () => {
    const { friend, page, ada } = await waiting();
    friend.rematch();
    await page.getByRole("timer").filter({ hasText: "9:" }).waitFor();
    await page.goBack();
    await seeHeading(page, "Leave the match?");
    await page.keyboard.press("ArrowDown");
    await until(() => ada().heading === "down");
    await click(page, "Keep playing");
    assert.deepEqual([idOf(page), ada().left], [friend.id, false]);
    await page.goBack();
    await click(page, "Leave and lose");
    await seeAlert(page, "you lost it");
    await until(() => ada().left);
  });

  it("lets no tap that was meant for the pad land on the result", async () => {
    const { id: map } = await new GameServer(site.origin).api.postMap(
      Array(60).fill(".".repeat(60)).join("\n"),
    );
    const { friend, page } = await waiting({ ...SMALL_PHONE, settings: { pad: true } }, { map });
    // The arrow scrolls, and presses nothing that lies under it.
    const arrow = page.locator(".panel .more-below");
    await arrow.tap();
    assert.ok(await page.locator(".panel .scroller > .stack").evaluate((box) => box.scrollTop > 0));
    friend.rematch();
    await until(() => friend.game.phase === "running");
    // Within the page, so that the tap comes in the very frame in which the result appears.
    const hit = page.evaluate(`new Promise((resolve) => new MutationObserver(() => {
      const controls = [".panel > .actions button", ".panel a"].map((each) => document.querySelector(each));
      if (controls[0]) resolve(controls.map((control) => {
        control.scrollIntoView({ block: "center" });
        const box = control.getBoundingClientRect();
        return control.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
      }));
    }).observe(document.body, { childList: true, subtree: true }))`);
    await page.getByRole("timer").waitFor();
    await friend.leave();
    assert.deepEqual(await hit, [false, false]);
    await page.getByRole("button", { name: "Rematch" }).tap();
    await seeHeading(page, "Waiting for players");
  });

  it("keeps a log that scrolls, a refused message in its box, and notices through muting", async () => {
    const bob = await site.connect((server) => server.create("world", { name: "Bob" }));
    const page = await site.open(`#/world/${bob.id}`, [], PHONE);
    await click(page, "Join");
    bob.say("for your eyes", await until(() => bob.game.players[1]));
    for (let visits = 0; visits < 10; visits++)
      await (await site.connect((server) => server.enter(bob.id, { name: "Cy" }))).leave();
    await click(page, "Chat");
    const log = page.getByRole("log");
    await log.getByText("for your eyes").scrollIntoViewIfNeeded();
    assert.ok(await log.evaluate((box) => box.scrollHeight > box.clientHeight));
    await click(page, "Mute chat");
    await page.getByText("Chat is muted.").waitFor();
    assert.deepEqual(
      [await log.getByText("for your eyes").count(), await log.getByText(/Cy.* joined/).count()],
      [0, 10],
    );
    await click(page, "Close the chat");

    await page.evaluate(`(async () => {
      const input = document.querySelector(".chat input");
      for (const text of "1234567") {
        input.value = text;
        input.dispatchEvent(new Event("input"));
        input.form.dispatchEvent(new Event("submit", { cancelable: true }));
      }
    })()`);
    await seeAlert(page, "Too many messages");
    await until(async () => (await page.getByLabel("Message").inputValue()) === "6 7");
  });
});
