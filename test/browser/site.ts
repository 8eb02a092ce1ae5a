import assert from "node:assert/strict";
import { join } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import { type AnySession, GameServer, PLACES } from "@zmeika/client";
import { type ServerProcess, spawnServer, temporaryFolder } from "@zmeika/testkit";
import { click, launchLightChromium } from "@zmeika/testkit/browser";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { FEW_FRAMES, NO_DEVICES, NO_PAINTING } from "./savings.ts";

const PATIENCE_MS = 45_000;
/** The browser maps this name to loopback. Unlike loopback's own names, it makes no secure context. */
const PLAIN_HOST = "zmeika.test";

export const DESKTOP = { viewport: { width: 1280, height: 720 } };
/** This is the smallest window with the desktop's layout, and so the quickest to draw. */
export const LAPTOP = { viewport: { width: 1000, height: 560 } };
export const SMALL_PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

interface PageOptions extends BrowserContextOptions {
  /** Paints the scene, which is slow without a graphics card. Otherwise the page does all but the painting. */
  drawn?: boolean;
  /** Builds the scenery round the field. Otherwise its scripts are blocked, and the page keeps its plain field. */
  scenery?: boolean;
  /** Turns notes into sound, and asks the computer for its gamepads. Each keeps a thread of the browser busy. */
  devices?: boolean;
  settings?: object;
}

async function blockScenery(page: Page): Promise<void> {
  // Playwright's own routes would turn the browser's cache off.
  const tab = await page.context().newCDPSession(page);
  await tab.send("Network.enable");
  await tab.send("Network.setBlockedURLs", { urls: PLACES.map((place) => `*/assets/${place}-*`) });
}

/** Gives the enclosing suite a browser and, unless it has one, a server with these arguments. A test fails if one of its pages throws or calls another host. */
export function useSite(serverOrArgs: { origin: string } | string[] = []) {
  let served: ServerProcess | undefined;
  let browser: Browser | undefined;
  const problems: string[] = [];
  const sessions: AnySession[] = [];

  before(async () => {
    browser = await launchLightChromium([`--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`]);
    if (Array.isArray(serverOrArgs))
      served = await spawnServer(serverOrArgs, { DATABASE_URL: join(temporaryFolder(), "zmeika.sqlite") });
  });
  afterEach(async () => {
    await Promise.all(sessions.splice(0).map((session) => session.leave()));
    await Promise.all(browser?.contexts().map((context) => context.close()) ?? []);
    assert.deepEqual(problems.splice(0), []);
  });
  after(async () => {
    await Promise.all([browser?.close(), served?.stop()]);
  });

  return {
    get origin(): string {
      return (served ?? (serverOrArgs as { origin: string })).origin;
    },

    /** This is the same server, as a friend on the network sees it. */
    get plainOrigin(): string {
      return this.origin.replace("127.0.0.1", PLAIN_HOST);
    },

    /** Opens a page in a browser profile of its own. `address` is a hash, or a whole address. */
    async open(
      address = "",
      otherOrigins: string[] = [],
      {
        drawn = false,
        scenery = drawn || Boolean(process.env.LAYOUT_SCREENSHOTS),
        devices = false,
        settings: chosen = {},
        ...device
      }: PageOptions = {},
    ): Promise<Page> {
      assert.ok(browser);
      const settings = {
        name: "zmeika.settings",
        value: JSON.stringify({ version: 1, quality: "low", ...chosen }),
      };
      const context = await browser.newContext({
        viewport: { width: 640, height: 420 },
        reducedMotion: "reduce",
        locale: "en-US",
        serviceWorkers: "block",
        ...device,
        storageState: {
          cookies: [],
          origins: [this.origin, this.plainOrigin, ...otherOrigins].map((origin) => ({
            origin,
            localStorage: [settings],
          })),
        },
      });
      context.setDefaultTimeout(PATIENCE_MS);
      context.on("weberror", (error) => problems.push(String(error.error().stack)));
      context.on("request", (request) => {
        const { hostname } = new URL(request.url());
        if (!["", "127.0.0.1", PLAIN_HOST].includes(hostname)) problems.push(`Asked for ${request.url()}`);
      });
      await context.addInitScript(FEW_FRAMES);
      if (!drawn) await context.addInitScript(NO_PAINTING);
      if (!devices) await context.addInitScript(NO_DEVICES);
      const page = await context.newPage();
      if (!scenery) await blockScenery(page);
      await page.goto(new URL(address, this.origin).href);
      return page;
    },

    /** Connects a client without a page. The client leaves when the test ends. */
    async connect<Kind extends AnySession>(enter: (server: GameServer) => Promise<Kind>): Promise<Kind> {
      const session = await enter(new GameServer(this.origin));
      sessions.push(session);
      return session;
    },
  };
}

/** Returns the id of the match or the world that the page is in. */
export function idOf(page: Page): string {
  return page.url().split("/").at(-1) ?? "";
}

export { click };

/** Opens a section by the navigation, and then one of its pages. */
export async function browse(page: Page, section: string, entry?: string): Promise<void> {
  await page.locator(".site-bar").getByRole("link", { name: section, exact: true }).click();
  if (entry) await page.getByRole("main").getByRole("link", { name: entry, exact: true }).click();
}

export function seeHeading(page: Page, name: string): Promise<void> {
  return page.getByRole("heading", { name, exact: true }).waitFor();
}

export function seeAlert(page: Page, text: string): Promise<void> {
  return page.getByRole("alert").filter({ hasText: text }).waitFor();
}

/** Finds a player's row, among the seats before a match or on the scoreboard during one. */
export function scoreOf(page: Page, name: string) {
  return page
    .getByRole("list", { name: /^(Scores|Seats)$/ })
    .getByRole("listitem")
    .filter({ hasText: name });
}

export function listed(page: Page, name: string, list = "Games") {
  return page.getByRole("list", { name: list }).getByRole("listitem").filter({ hasText: name });
}

/** Takes a seat from the page that a game's link opens. */
export async function takeSeat(page: Page, name: string): Promise<void> {
  await page.getByLabel("Your name").fill(name);
  await click(page, "Join");
  await scoreOf(page, name).waitFor();
}

/** Checks that the screen passes axe, and that nothing sticks out sideways. */
export async function checkScreen(page: Page): Promise<void> {
  // The legacy mode does without a second page, and there are no frames to need one.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ["violations"] })
    .analyze();
  assert.deepEqual(
    violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
    [],
  );
  const tooWide = await page.evaluate(() =>
    [...document.querySelectorAll("main, .scroller > .stack")]
      .filter((box) => box.scrollWidth > box.clientWidth)
      .map((box) => box.className),
  );
  assert.deepEqual(tooWide, []);
}
