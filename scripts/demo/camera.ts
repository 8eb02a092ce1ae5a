import type { Browser, CDPSession, Page } from "playwright-core";
import type { Footage } from "./footage.ts";

/** The desktop's layout, at the 854 × 480 pixels that software rendering can afford. */
const LAYOUT = { width: 1281, height: 720 };
const SCALE = 2 / 3;
const PATIENCE_MS = 90_000;

/** A page, and the means to add what it shows to a scene's footage. */
export class Camera {
  readonly page: Page;
  readonly footage: Footage;
  readonly #tab: CDPSession;

  private constructor(page: Page, tab: CDPSession, footage: Footage) {
    this.page = page;
    this.#tab = tab;
    this.footage = footage;
  }

  static async open(browser: Browser, footage: Footage): Promise<Camera> {
    const page = await browser.newPage({ viewport: LAYOUT, deviceScaleFactor: SCALE, locale: "en-US" });
    page.setDefaultTimeout(PATIENCE_MS);
    const tab = await page.context().newCDPSession(page);
    // A screenshot follows the metrics of the session that asks for it.
    await tab.send("Emulation.setDeviceMetricsOverride", {
      ...LAYOUT,
      deviceScaleFactor: SCALE,
      mobile: false,
    });
    return new Camera(page, tab, footage);
  }

  /** Takes one picture, which lasts this many frames. */
  async shoot(frames = 1): Promise<void> {
    const { data } = await this.#tab.send("Page.captureScreenshot", { format: "jpeg", quality: 95 });
    const jpeg = Buffer.from(data, "base64");
    for (let added = 0; added < frames; added++) this.footage.add(jpeg);
  }
}
