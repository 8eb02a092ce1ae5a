import type { Browser, CDPSession, Page } from "playwright-core";
import type { Footage } from "./footage.ts";

const LAYOUT = { width: 1280, height: 720 };
const PATIENCE_MS = 90_000;

/** Adds screenshots of a page to a scene's footage. */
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
    const page = await browser.newPage({ viewport: LAYOUT, locale: "en-US", serviceWorkers: "block" });
    page.setDefaultTimeout(PATIENCE_MS);
    const tab = await page.context().newCDPSession(page);
    return new Camera(page, tab, footage);
  }

  /** Takes one picture, which lasts this many frames. */
  async shoot(frames = 1): Promise<void> {
    const { data } = await this.#tab.send("Page.captureScreenshot", { format: "jpeg", quality: 95 });
    const jpeg = Buffer.from(data, "base64");
    for (let added = 0; added < frames; added++) this.footage.add(jpeg);
  }
}
