import assert from "node:assert/strict";
import { snakeIn } from "@zmeika/rules";
import { runCli, until } from "@zmeika/testkit";
import { click, listed, scoreOf, seeAlert, seeHeading, takeSeat, useSite } from "./site.ts";

describe("a match in the browser", () => {
  const site = useSite(["--speed", "2", "--duration", "600"]);

  it("is played to its result by two pages and two bots", async () => {
    const [ada, bob] = await Promise.all([site.open(), site.open()]);
    await ada.getByLabel("Your name").fill("Ada");
    await click(ada, "Create game");
    await ada.getByLabel("Players").fill("4");
    await ada.getByLabel("Duration").fill("12");
    await click(ada, "Create");
    await seeHeading(ada, "Waiting for players");
    const id = ada.url().split("/").at(-1) ?? "";
    const watcher = await site.connect((server) => server.join("match", id, { watch: true }));

    await bob.getByLabel("Your name").fill("Боря");
    await listed(bob, "Ada").filter({ hasText: "1/4 seats" }).getByRole("button", { name: "Join" }).click();
    await Promise.all([ada, bob].map((page) => scoreOf(page, "Боря").waitFor()));
    const bots = ["Hiss", "Fang"].map((name) =>
      runCli(["bot", "--server", site.origin, "--room", id, "--name", name, "--games", "1"]),
    );

    await Promise.all(
      [ada, bob].map((page) => page.getByText("Waiting for players").waitFor({ state: "detached" })),
    );
    await Promise.all([ada.keyboard.press("ArrowDown"), bob.keyboard.press("KeyW")]);
    for (const [seat, heading] of ["down", "up"].entries()) {
      const snake = () => snakeIn(watcher.game.match, seat);
      await until(() => snake()?.heading === heading && snake()?.crashes === 0);
    }

    const { reason, standings } = await until(() => watcher.game.result);
    assert.equal(reason, "time");
    const winners = standings.filter(({ won }) => won);
    for (const page of [ada, bob]) {
      const why = await page.getByText("Time ran out").innerText();
      for (const { name } of winners) assert.ok(why.includes(name), `${name} is missing from: ${why}`);
      assert.deepEqual(
        await page.getByRole("cell").allInnerTexts(),
        standings.flatMap(({ score, apples, crashes }) => [score, apples, crashes].map(String)),
      );
    }
    assert.deepEqual(await Promise.all(bots.map((bot) => bot.exited)), [0, 0]);
  });

  it("is lost by leaving, and the winner can ask for a rematch", async () => {
    const [ada, bob] = await Promise.all([site.open(), site.open()]);
    for (const [name, page] of Object.entries({ Ada: ada, Bob: bob })) {
      await page.getByLabel("Your name").fill(name);
      await click(page, "Quick match");
      await scoreOf(page, name).waitFor();
    }
    await ada.getByRole("timer").filter({ hasText: "9:" }).waitFor();
    await click(ada, "Leave");
    await click(ada, "Leave and lose");

    await seeAlert(ada, "you lost");
    await seeHeading(bob, "You win!");
    await bob.getByText("Everyone else left, and Bob stayed.").waitFor();
    await click(bob, "Rematch");
    await seeHeading(bob, "Waiting for players");
    await listed(ada, "Bob").filter({ hasText: "1/2 seats" }).waitFor();

    // Bob came by a quick match and now waits alone, so he is brought to somebody else who waits.
    const cat = await site.connect((server) => server.create("match", { name: "Cat" }));
    await scoreOf(bob, "Cat").waitFor();
    assert.ok(bob.url().endsWith(`#/game/${cat.id}`));
    await bob.reload();
    await scoreOf(bob, "Cat").waitFor();
    assert.equal(cat.game.players.length, 2);
  });

  it("keeps its seat over a reload, shows who is away, and says when a seat is lost", async () => {
    const rival = await site.connect((server) => server.create("match", { name: "Rival", players: 3 }));
    const link = `#/game/${rival.id}`;
    const [ada, bob] = await Promise.all([site.open(link), site.open(link)]);
    await takeSeat(ada, "Ada");
    await takeSeat(bob, "Bob");
    await until(() => rival.game.phase === "running");

    await ada.reload();
    await scoreOf(ada, "Ada").getByText("you").waitFor();
    await until(() => snakeIn(rival.game.match, 1)?.away === false);

    const saved = await ada.evaluate(() => sessionStorage.getItem("zmeika.place"));
    const { ticket } = JSON.parse(saved ?? "") as { ticket: string };
    await ada.goto("about:blank");
    await scoreOf(bob, "Ada").getByText("away").waitFor();
    // Giving the seat up from here saves waiting for the server to take it.
    await (await site.connect((server) => server.resume(ticket))).leave();
    await scoreOf(bob, "Ada").getByText("left").waitFor();
    await ada.goBack();
    await seeAlert(ada, "your seat is lost");
    await ada.getByText("Watching", { exact: true }).waitFor();
  });
});
