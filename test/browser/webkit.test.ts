import assert from "node:assert/strict";
import { join } from "node:path";
import { GameServer } from "@zmeika/client";
import { spawnServer, temporaryFolder, until } from "@zmeika/testkit";
import { KEYS, launchWebKit, startDisplay } from "@zmeika/testkit/browser";
import { COUNT_COLOURS } from "./first-frame.ts";
import { NO_PAINTING } from "./savings.ts";
import { RUN_STARTER, STARTER_HAS_MOVED } from "./workshop-check.ts";

describe("WebKit", () => {
  const teardowns: (() => unknown)[] = [];
  afterEach(async () => {
    for (const teardown of teardowns.splice(0)) await teardown();
  });

  it("draws, steers and finishes a match, claims a name, and runs a Python bot in the workshop", async function () {
    this.timeout(300_000);
    const database = join(temporaryFolder(), "zmeika.sqlite");
    const server = await spawnServer([
      "--speed",
      "2",
      "--duration",
      "600",
      "--size",
      "15",
      "--database",
      database,
    ]);
    teardowns.unshift(server.stop);
    const display = await startDisplay();
    teardowns.unshift(display.stop);
    const page = await launchWebKit(display.name);
    teardowns.unshift(page.close);
    const rival = await new GameServer(server.origin).create("match", { name: "Rival" });
    teardowns.unshift(() => rival.leave());

    await page.open(`${server.origin}/healthz`);
    await page.evaluate(`localStorage.setItem("zmeika.settings", '{"version":1,"quality":"low"}')`);
    await page.open(`${server.origin}/?trace#/game/${rival.id}`);
    await page.evaluate(`(window.errors = [], ["error", "unhandledrejection"].forEach((type) =>
      addEventListener(type, (event) => errors.push(String(event.message ?? event.reason)))))`);
    const colours = await page.evaluate(COUNT_COLOURS);
    assert.ok(Number(colours) > 100, `${colours} colours`);
    await page.evaluate(`(() => { ${NO_PAINTING} })()`);

    await page.waitFor('[data-settled="true"] [type="submit"]:enabled');
    await page.type("input[name=name]", `Kit${KEYS.enter}`);
    await page.waitFor('[role="timer"]');
    // A snake that has just crashed takes no turn, so the key may be needed again.
    await until(() => page.type("body", KEYS.up).then(() => rival.game.match.snakes[1]?.heading === "up"));
    await rival.leave();

    await page.click('[data-settled="true"] .keep-name');
    await page.type("dialog[open] input", KEYS.enter);
    await until(async () => (await fetch(`${server.origin}/api/players/Kit`)).ok);
    const api = new GameServer(server.origin).api;
    await until(async () => (await api.history("Kit")).matches[0]?.id === rival.game.matchId);
    assert.deepEqual(await page.evaluate("errors"), []);

    await page.open(`${server.origin}/#/workshop`);
    await page.evaluate(`void ${RUN_STARTER}.then((outcome) => (window.outcome = outcome))`);
    assert.match(
      String(await until(() => page.evaluate("window.outcome"), "the first move", 150_000)),
      STARTER_HAS_MOVED,
    );
  });
});
