import assert from "node:assert/strict";
import { type Direction, snakeIn } from "@zmeika/rules";
import { until } from "@zmeika/testkit";
import { takeSeat, useSite } from "./site.ts";

describe("the keyboard", () => {
  // Slow and wide, so that no wall is near however long the machine takes.
  const site = useSite(["--speed", "2", "--size", "60x60", "--duration", "600"]);

  /** The page's snake starts at the bottom right, facing left. */
  async function play() {
    const rival = await site.connect((server) => server.create("match"));
    const page = await site.open(`#/game/${rival.id}`);
    const devtools = await page.context().newCDPSession(page);
    const turns: { tick: number; heading: Direction }[] = [];
    rival.on("change", ({ match }) => {
      const heading = snakeIn(match, 1)?.heading ?? "left";
      if (heading !== (turns.at(-1)?.heading ?? "left")) turns.push({ tick: match.tick, heading });
    });
    await takeSeat(page, "Ada");
    await page.getByRole("timer").filter({ hasText: "9:" }).waitFor();
    return {
      page,
      turns,
      headings: () => turns.map(({ heading }) => heading),
      snake: () => snakeIn(rival.game.match, 1),
      async ticks(count: number) {
        const due = rival.game.match.tick + count;
        await until(() => rival.game.match.tick >= due);
      },
      /** Playwright's own keyboard has the US layout only, and waits for each key before the next. */
      press: (code: string, key = code, autoRepeat = false) =>
        Promise.all([
          devtools.send("Input.dispatchKeyEvent", { type: "rawKeyDown", code, key, autoRepeat }),
          devtools.send("Input.dispatchKeyEvent", { type: "keyUp", code, key }),
        ]),
    };
  }

  it("makes two quick turns on consecutive ticks", async () => {
    const { turns, headings, snake, ticks, press } = await play();
    await ticks(1);
    await Promise.all([press("ArrowUp"), press("ArrowRight")]);
    const [first, second] = await until(() => turns.length >= 2 && turns.slice());
    assert.deepEqual(headings().slice(0, 2), ["up", "right"]);
    assert.equal(second?.tick, (first?.tick ?? NaN) + 1);
    assert.notEqual(snake()?.lastCrash?.cause, "self");
  });

  it("steers by physical key in any layout, ignores repeats and does not scroll", async () => {
    const { page, turns, headings, press } = await play();
    const prevented = await page.evaluateHandle(() => {
      const seen: boolean[] = [];
      addEventListener("keydown", (event) => seen.push(event.defaultPrevented));
      return seen;
    });

    await press("ArrowDown", "ArrowDown", true);
    // On AZERTY the letter W is on another key, which must not steer.
    await press("KeyZ", "w");
    const russian = { KeyW: "ц", KeyA: "ф" };
    const azerty = { KeyW: "z", KeyA: "q" };
    for (const [code, key] of [russian, azerty].flatMap((layout) => Object.entries(layout))) {
      const before = turns.length;
      await press(code, key);
      await until(() => turns.length > before);
    }
    assert.deepEqual(headings(), ["up", "left", "up", "left"]);
    assert.deepEqual(await prevented.jsonValue(), [true, false, true, true, true, true]);
  });
});
