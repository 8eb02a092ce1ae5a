import { seeHeading, useSite, checkScreen, click } from "./site.ts";

describe("classic Snake in the page", () => {
  const site = useSite();

  it("ends at the first crash, and starts again on one key", async () => {
    const page = await site.open();
    await click(page, /^Classic/);
    await seeHeading(page, "Score: 0");
    await checkScreen(page);
    await page.keyboard.press("r");
    await page.getByRole("timer", { name: "Time played" }).waitFor();
  });
});
