import assert from "node:assert/strict";
import { until } from "@zmeika/testkit";
import { layoutProblemsInEachLanguage } from "./layout-check.ts";
import { checkScreen, click, idOf, scoreOf, seeHeading, takeSeat, useSite } from "./site.ts";

const PADS = `
  window.pads = [0, 1].map((index) => ({ index, axes: [0, 0], buttons: [] }));
  navigator.getGamepads = () => window.pads;
`;

describe("two players at one screen", () => {
  const site = useSite(["--size", "100x100", "--speed", "2", "--duration", "600"]);

  it("steer apart by keys and by gamepads, keep both seats over a reload and in a new tab, and leave together", async () => {
    let page = await site.open("", [], { settings: { second: { name: "Bo", head: "cat" } } });
    await page.addInitScript(PADS);
    await page.reload();
    await click(page, "Two at one screen");
    await scoreOf(page, "Bo").getByText("WASD").waitFor();
    const watcher = await site.connect((server) => server.join("match", idOf(page), { watch: true }));
    const head = (...headings: string[]) =>
      until(() => watcher.game.match.snakes.map(({ heading }) => heading).join() === headings.join());

    assert.equal(watcher.appearance.looks[1]?.head, "cat");
    await page.keyboard.press("Enter");
    await page.keyboard.press("KeyW");
    await head("right", "up");
    await page.keyboard.press("ArrowDown");
    await head("down", "up");
    await page.evaluate("pads[0].axes[0] = 1; pads[1].axes[0] = -1");
    await head("right", "left");

    await page.reload();
    await scoreOf(page, "Bo").getByText("WASD").waitFor();
    await until(() => watcher.game.match.snakes.every(({ away }) => !away));
    await page.keyboard.press("KeyS");
    await head("right", "down");

    const address = page.url();
    const context = page.context();
    await page.close();
    await until(() => watcher.game.match.snakes.every(({ away }) => away));
    page = await context.newPage();
    await page.goto(address);
    await scoreOf(page, "Bo").getByText("WASD").waitFor();

    await click(page, "Leave");
    await click(page, "Leave and lose");
    await until(() => watcher.game.result?.standings.every(({ occupant }) => occupant === ""));
  });

  it("wait on a screen that holds its layout", async () => {
    const rival = await site.connect((server) => server.create("match", { players: 4 }));
    const page = await site.open(`#/game/${rival.id}`);
    await takeSeat(page, "Ada");
    await click(page, "Second player at this screen");
    const reach = () => page.getByText("WASD").first().waitFor();
    await reach();
    assert.deepEqual(await layoutProblemsInEachLanguage(page, "shared-waiting", reach), []);
  });

  it("join a waiting game, take a rematch together, and part", async () => {
    const rival = await site.connect((server) =>
      server.create("match", { name: "Rival", players: 4, duration: 10, width: 10, height: 10 }),
    );
    const page = await site.open(`#/game/${rival.id}`);
    await takeSeat(page, "Ada");
    await click(page, "Second player at this screen");
    await page.getByText("The game is not rated").waitFor();
    await checkScreen(page);
    rival.fillWithBots("easy");
    await until(() => rival.game.result);

    await click(page, "Rematch");
    await seeHeading(page, "Waiting for players");
    await until(() => rival.game.players.length === 3);
    assert.deepEqual(
      rival.game.players.map(({ name }) => name),
      ["Ada", "Player 3", "Viper"],
    );
    await click(page, "Remove the second player");
    await until(() => rival.game.players.length === 2);
    await scoreOf(page, "Ada").getByText("you").waitFor();
  });
});
