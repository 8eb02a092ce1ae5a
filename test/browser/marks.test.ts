import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import type { Frame } from "@zmeika/client";
import { STANDARD_OFFER } from "@zmeika/rules";
import { type Contender, type GameTerms, playGame } from "@zmeika/runner";
import { until } from "@zmeika/testkit";
import { checkScreen, click, LAPTOP, useSite } from "./site.ts";

function printing(name: string, text: string): Contender {
  let terms: GameTerms | undefined;
  const driver: Contender["driver"] = {
    start: (_, given) => Promise.resolve(void (terms = given)),
    move({ tick }) {
      terms?.print(`${text} ${tick}\n${name} thinks\n`);
      return Promise.resolve({ direction: "up" });
    },
    recover: () => Promise.resolve(null),
    end: () => Promise.resolve(),
  };
  return { name, driver };
}

describe("a replay with notes", () => {
  const site = useSite();

  it("draws one seat's marks, leaves them out of its text, and shows what the bot saw", async () => {
    const { texts } = await playGame(
      [printing("Ann", "mark 3 5"), printing("Bob", "mark red 7 8")],
      {
        settings: { ...STANDARD_OFFER.defaults, duration: 10 },
        map: null,
        timeoutMs: 500,
        keepsReplays: true,
      },
      { brains: [0, 1], seed: 1 },
    );
    assert.ok(texts);
    const page = await site.open("?trace#/games", [], LAPTOP);
    const seeMarks = (marks: Frame["marks"]) =>
      until(async () => isDeepStrictEqual(await page.evaluate("window.marks"), marks));
    await page.evaluate(
      `addEventListener("zmeika:frame", ({ detail }) => (window.marks = detail.marks ?? []))`,
    );
    let deliver = () => {};
    const typed = new Promise<void>((resolve) => (deliver = resolve));
    await page.route("**/assets/bot-details-*", (route) => typed.then(() => route.continue()));
    await page.locator("input[type=file]").setInputFiles([
      { name: "a.zmeika", mimeType: "text/plain", buffer: Buffer.from(texts.replay) },
      { name: "a.notes.json", mimeType: "text/plain", buffer: Buffer.from(texts.notes) },
    ]);
    await page.getByLabel("Tick", { exact: true }).fill("70");
    // A script that arrives late does not wipe what is being typed.
    deliver();
    await page.getByRole("button", { name: "What the bot saw" }).first().waitFor();
    await page.keyboard.press("Enter");
    await seeMarks([{ x: 3, y: 5, number: 70, colour: null }]);
    assert.deepEqual(await page.locator(".inspector pre").allTextContents(), ["Ann thinks", "Bob thinks"]);
    const bobs = page.getByRole("button", { name: "Marks" }).last();
    await bobs.click();
    await seeMarks([{ x: 7, y: 8, number: 70, colour: "red" }]);
    await bobs.click();
    await seeMarks([]);

    await page.getByRole("button", { name: "What the bot saw" }).first().click();
    for (const name of ["snakes 2 items", "0 your snake", "body 3 items"]) await click(page, name);
    await page.getByText('view["snakes"][0]["body"]').waitFor();
    const view = JSON.parse(await page.getByLabel("The whole view as JSON").inputValue());
    assert.deepEqual([view.tick, view.timeLimitMs], [70, 500]);
    await checkScreen(page);
  });
});
