import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { matchMaker } from "@colyseus/core";
import { Client } from "@colyseus/sdk";
import { GameServer, type MatchOptions, newKey, type PlaceName } from "@zmeika/client";
import { seededPlacer, type Settings, STANDARD_OFFER } from "@zmeika/rules";
import type { RunningServer } from "@zmeika/server";
import { HandClock, temporaryFolder } from "@zmeika/testkit";
import { startLocalServer } from "@zmeika/testkit/local-server";
import type { Locator, Page } from "playwright-core";
import type { Camera } from "./camera.ts";
import { FPS } from "./footage.ts";
import { showCaption } from "./overlays.ts";
import { drawFrame, stopTime } from "./page-time.ts";

export const PLAYER = "Ada";
/** This is shorter than any tick, so that the player can steer on every tick. */
const SKIP_MS = 80;
/** This much real time lets a patch reach the page and lets the server's bots answer. */
const SETTLE_MS = 40;

/** A pilot presses the player's keys, and returns whether a tick has passed since its last call. */
export type Pilot = () => Promise<boolean>;

/** Runs the real server and the real page on clocks that move together, and only on command. */
export class Studio {
  readonly camera: Camera;
  readonly page: Page;
  /**
   * Other players use the plain Colyseus client, because our own client would keep trying to follow the stopped
   * clock.
   */
  readonly extras: Client;
  pilot: Pilot | null = null;
  /** Use this pilot when nobody steers the page, so that the server's bots have time to answer. */
  readonly waitForBots: Pilot = () => Promise.resolve(true);
  readonly #origin: string;
  readonly #clock: HandClock;
  readonly #start: (port: number) => Promise<RunningServer>;
  #server: RunningServer | null;
  #frames = 0;

  private constructor(
    camera: Camera,
    server: RunningServer,
    clock: HandClock,
    start: (port: number) => Promise<RunningServer>,
  ) {
    this.camera = camera;
    this.page = camera.page;
    this.extras = new Client(server.origin);
    this.#origin = server.origin;
    this.#clock = clock;
    this.#start = start;
    this.#server = server;
  }

  /** Runs `direct` with the page in the lobby of a server that has these defaults. */
  static async use(
    camera: Camera,
    defaults: Partial<Settings>,
    direct: (studio: Studio) => Promise<void>,
  ): Promise<void> {
    const clock = new HandClock();
    const offer = { ...STANDARD_OFFER, defaults: { ...STANDARD_OFFER.defaults, ...defaults } };
    const database = join(temporaryFolder(), "zmeika.sqlite");
    const start = (port: number): Promise<RunningServer> =>
      startLocalServer({ offer, database, port }, { clock, newPlacer: () => seededPlacer(7) });
    const studio = new Studio(camera, await start(0), clock, start);
    try {
      const { page } = camera;
      const settings = JSON.stringify({
        version: 1,
        quality: "high",
        muted: true,
        name: PLAYER,
        level: "normal",
        taught: true,
        taughtHunters: true,
        pattern: "stars",
        head: "wizard",
      });
      await page.addInitScript((stored) => localStorage.setItem("zmeika.settings", stored), settings);
      await stopTime(page);
      await page.goto(`${studio.#origin}/?trace`);
      await page.getByRole("button", { name: "Play against bots", disabled: false }).waitFor();
      await direct(studio);
    } finally {
      await camera.page.close();
      await studio.stopServer();
    }
  }

  async stopServer(): Promise<void> {
    await this.#server?.stop();
    this.#server = null;
  }

  /** Starts a new server with the same address and database. */
  async startServer(): Promise<void> {
    this.#server = await this.#start(Number(new URL(this.#origin).port));
  }

  get roomId(): string {
    return this.page.url().split("/").at(-1) ?? "";
  }

  /** Returns the server's state of the room that the page is in. */
  get state(): unknown {
    return matchMaker.getLocalRoomById(this.roomId).state;
  }

  click(name: string): Promise<void> {
    // A panel accepts real clicks only after its animation, which never ends while the clock is stopped.
    return this.page.getByRole("button", { name, disabled: false }).dispatchEvent("click");
  }

  /** Waits for a part of a game's screen. The page builds that screen in a timer, so the page's clock must move. */
  async reach(part: Locator, stepMs = 1): Promise<void> {
    const shown = part.waitFor().then(() => true);
    while (!(await Promise.race([shown, sleep(SETTLE_MS, false)]))) await this.#advance(stepMs);
  }

  async open(hash: string): Promise<void> {
    await this.page.evaluate((to) => void (location.hash = to), hash);
  }

  /** Makes the page create its next game in this place instead of a random one. */
  async settleIn(place: PlaceName, options: MatchOptions = {}): Promise<void> {
    await this.page.route("**/matchmake/create/*", (route) =>
      route.continue({ postData: { ...(route.request().postDataJSON() as object), ...options, place } }),
    );
  }

  async namedClient(name: string, bot = false): Promise<GameServer> {
    const client = new GameServer(this.#origin, { key: newKey(), bot });
    await client.account.claim(name, bot);
    return client;
  }

  /** Advances only the server's clock, for events that happen before the page looks. */
  advanceServer(ms: number): void {
    this.#clock.advance(ms);
  }

  caption(text: string, edge?: "top"): Promise<void> {
    return showCaption(this.page, text, edge);
  }

  /** `beforeFrame` receives the share of the time that has passed. */
  async film(seconds: number, beforeFrame?: (share: number) => Promise<void>): Promise<void> {
    const frames = Math.round(seconds * FPS);
    for (let frame = 1; frame <= frames; frame++) {
      // The page's clock accepts only whole milliseconds.
      const ms = Math.round((++this.#frames * 1000) / FPS) - Math.round(((this.#frames - 1) * 1000) / FPS);
      await this.#advance(ms);
      await beforeFrame?.(frame / frames);
      await drawFrame(this.page, ms);
      await this.camera.shoot();
    }
  }

  /** Plays on without filming until `isThere`, or for at most `seconds`. The next filming starts a new shot. */
  async skip(seconds: number, isThere: () => boolean = () => false): Promise<void> {
    this.camera.footage.cut();
    for (let ms = 0; ms < seconds * 1000 && !isThere(); ms += SKIP_MS) await this.#advance(SKIP_MS);
  }

  /**
   * Draws occasional frames until the place is built, the camera has stopped and the effects of skipped events have
   * faded.
   */
  async warmUp(): Promise<void> {
    const hasField = await this.page.locator(".field-window").isVisible();
    while (hasField && !(await drawFrame(this.page, 1000))) {
      await sleep(SETTLE_MS);
      await this.#advance(1);
    }
    for (let draws = 0; draws < 4; draws++) {
      await drawFrame(this.page, 1000);
      await this.skip(0.24);
    }
  }

  async #advance(ms: number): Promise<void> {
    this.#clock.advance(ms);
    await this.page.clock.fastForward(ms);
    if (await this.pilot?.()) await sleep(SETTLE_MS);
  }
}
