import { checkScreen, click, seeHeading, useSite } from "./site.ts";

describe("classic Snake in the page", () => {
  const site = useSite();

  it("ends at the first crash, and starts again on one key", async () => {
    const page = await site.open();
    await click(page, "Classic Snake");
    await seeHeading(page, "Score: 0");
    await checkScreen(page);
    await page.keyboard.press("r");
    await page.getByRole("timer", { name: "Time played" }).waitFor();
  });
});
