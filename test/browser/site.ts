import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { GameServer, type Session } from "@zmeika/client";
import type { Browser, Page } from "playwright-core";
import { serveInProcess } from "../support/processes.ts";
import { launchChromium } from "../../loadtest/src/chromium.ts";

const PATIENCE_MS = 45_000;

/** Gives the enclosing suite a server and a browser. A test fails if one of its pages throws or calls another host. */
export function useSite(serverArgs: string[] = []) {
  let served: Awaited<ReturnType<typeof serveInProcess>> | undefined;
  let browser: Browser | undefined;
  const problems: string[] = [];
  const sessions: Session[] = [];

  before(async () => {
    browser = await launchChromium();
    served = await serveInProcess(serverArgs);
  });
  afterEach(async () => {
    await Promise.all(sessions.splice(0).map((session) => session.leave()));
    await Promise.all(browser?.contexts().map((context) => context.close()) ?? []);
    assert.deepEqual(problems.splice(0), []);
  });
  after(() => Promise.all([browser?.close(), served?.stop()]));

  return {
    get origin(): string {
      assert.ok(served);
      return served.origin;
    },

    /** A page in a browser profile of its own. */
    async open(hash = "", otherOrigins: string[] = []): Promise<Page> {
      assert.ok(browser);
      const settings = { name: "zmeika.settings", value: JSON.stringify({ version: 1, quality: "low" }) };
      const context = await browser.newContext({
        viewport: { width: 640, height: 420 },
        reducedMotion: "reduce",
        storageState: {
          cookies: [],
          origins: [this.origin, ...otherOrigins].map((origin) => ({ origin, localStorage: [settings] })),
        },
      });
      context.setDefaultTimeout(PATIENCE_MS);
      context.on("weberror", (error) => problems.push(String(error.error().stack)));
      context.on("request", (request) => {
        if (new URL(request.url()).hostname !== "127.0.0.1") problems.push(`Asked for ${request.url()}`);
      });
      const page = await context.newPage();
      await page.goto(`${this.origin}/${hash}`);
      return page;
    },

    /** A client without a page, which leaves when the test ends. */
    async connect(enter: (server: GameServer) => Promise<Session>): Promise<Session> {
      const session = await enter(new GameServer(this.origin));
      sessions.push(session);
      return session;
    },
  };
}

export function click(page: Page, name: string): Promise<void> {
  return page.getByRole("button", { name, exact: true }).click();
}

export function seeHeading(page: Page, name: string): Promise<void> {
  return page.getByRole("heading", { name, exact: true }).waitFor();
}

export function seeAlert(page: Page, text: string): Promise<void> {
  return page.getByRole("alert").filter({ hasText: text }).waitFor();
}

export function scoreOf(page: Page, name: string) {
  return page.getByRole("list", { name: "Scores" }).getByRole("listitem").filter({ hasText: name });
}

export function listed(page: Page, name: string) {
  return page.getByRole("list", { name: "Games" }).getByRole("listitem").filter({ hasText: name });
}

/** From the page of a game's link. */
export async function takeSeat(page: Page, name: string): Promise<void> {
  await page.getByLabel("Your name").fill(name);
  await click(page, "Join");
  await scoreOf(page, name).waitFor();
}

export async function screenshot(page: Page, name: string): Promise<void> {
  const path = fileURLToPath(new URL(`../../screenshots/${name}.png`, import.meta.url));
  await page.screenshot({ path, animations: "disabled" });
}
