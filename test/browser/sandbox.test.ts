import assert from "node:assert/strict";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { locate, temporaryFolder } from "@zmeika/testkit";
import { launchLightChromium, launchWebKit, startDisplay } from "@zmeika/testkit/browser";
import express from "express";
import { launch } from "puppeteer-core";
import { build } from "vite";

const CANARY = "canary-in-the-page";
const SHORT = { duration: 10, speed: 2 };
const TIMEOUT_MS = 500;
const AMPLE_MS = 30_000;

interface Tab {
  evaluate(expression: string): Promise<unknown>;
  close(): Promise<unknown>;
}

const BROWSERS: Record<string, (url: string) => Promise<Tab>> = {
  async Chromium(url) {
    // Unlike loopback's own names, this name makes no secure context.
    const browser = await launchLightChromium(["--host-resolver-rules=MAP zmeika.test 127.0.0.1"]);
    const page = await browser.newPage();
    await page.goto(url.replace("127.0.0.1", "zmeika.test"));
    return { evaluate: (expression) => page.evaluate(expression), close: () => browser.close() };
  },
  async Firefox(url) {
    const extraPrefsFirefox = { "network.dns.localDomains": "zmeika.test" };
    const browser = await launch({
      browser: "firefox",
      executablePath: locate("firefox-esr"),
      extraPrefsFirefox,
    });
    const page = await browser.newPage();
    await page.goto(url.replace("127.0.0.1", "zmeika.test"));
    return { evaluate: (expression) => page.evaluate(expression), close: () => browser.close() };
  },
  async WebKit(url) {
    const display = await startDisplay();
    const page = await launchWebKit(display.name);
    await page.open(url);
    return { evaluate: page.evaluate, close: () => page.close().finally(display.stop) };
  },
};

const python = (code: string) => ({ name: "Python", language: "python", code });
const javascript = (code: string) => ({ name: "JavaScript", language: "javascript", code });
const NORMAL = { name: "Normal", level: "normal" };

const WANDERERS = [
  python('import random\ndef move(view): return random.choice(["up", "left", "down", "right"])'),
  javascript('export default () => ["up", "left", "down", "right"][Math.floor(Math.random() * 4)];'),
  NORMAL,
];

const FLOODERS = [
  python('def move(view):\n while view["tick"] == 0: print("flood" * 1000)\n return "up"'),
  javascript(
    'export default ({ tick }) => { while (tick === 0) console.log("flood".repeat(1000)); return "up"; }',
  ),
  NORMAL,
];

const GRABBERS = [
  python(`def move(view):
    if view["tick"] == 0: [bytes(10 ** 8) for _ in range(10)]
    if view["tick"] == 1: move(view)
    if view["tick"] == 2: import js
    return "up"`),
  javascript(`export default function move(view) {
    if (view.tick === 0) Array.from({ length: 10 }, () => new ArrayBuffer(1e8));
    if (view.tick === 1) move(view);
    if (view.tick === 2) fetch("/");
    return "up";
  }`),
  NORMAL,
];

/** QuickJS cannot interrupt this call. */
const STUCK = javascript("export default () => Array.prototype.indexOf.call({ length: 2 ** 52 }, 1);");

/** Tries every way out that a worker has, and returns those that worked. */
const breakOut = (listener: string) => `
  const ends = (target) => new Promise((resolve, reject) => {
    target.onopen = target.onload = target.onsuccess = target.onmessage = resolve;
    target.onerror = reject;
  });
  const ways = {
    nothing: () => 0,
    fetch: () => fetch("${listener}/fetch", { mode: "no-cors" }),
    request() {
      const request = new XMLHttpRequest();
      request.open("GET", "${listener}/request");
      request.send();
      return ends(request);
    },
    socket: () => ends(new WebSocket("${listener.replace("http", "ws")}/socket")),
    events: () => ends(new EventSource("${listener}/events")),
    script: () => importScripts("${listener}/script"),
    module: () => import("${listener}/module"),
    font: () => new FontFace("font", "url(${listener}/font)").load(),
    worker: () => ends(new Worker(URL.createObjectURL(new Blob(['fetch("${listener}/worker", { mode: "no-cors" }).then(() => postMessage(0), reportError)'])))),
    eval: () => eval("0"),
    database: () => ends(indexedDB.open("${CANARY}")),
    cache: async () => (await caches.has("${CANARY}")) || Promise.reject(),
  };
  new BroadcastChannel("${CANARY}").postMessage(0);
  const worked = [];
  for (const [name, way] of Object.entries(ways)) await (async () => way())().then(() => worked.push(name), () => 0);
  return [origin, ...worked];`;

async function listen(server: Server): Promise<string> {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

describe("the workshop's sandbox, served as static files without any policy", () => {
  const folder = temporaryFolder();
  const files = createServer(express().use(express.static(folder)));
  const heard: unknown[] = [];
  const listener = createServer((request, response) => {
    heard.push(request.url);
    response.end();
  });
  let origins: string[] = [];
  let firstReplay: string | undefined;

  before(async () => {
    const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));
    await build({
      configFile: path("../../apps/web/vite.config.js"),
      logLevel: "error",
      publicDir: false,
      plugins: [{ name: "entry", options: (options) => ({ ...options, input: path("sandbox-page.ts") }) }],
      build: { outDir: folder, rolldownOptions: { output: { entryFileNames: "page.js" } } },
    });
    writeFileSync(join(folder, "index.html"), '<!doctype html><script type="module" src="page.js"></script>');
    origins = await Promise.all([files, listener].map(listen));
  });
  after(() => [files, listener].forEach((server) => server.close().closeAllConnections()));

  for (const [name, open] of Object.entries(BROWSERS))
    describe(`in ${name}`, () => {
      let tab: Tab;
      const call = async (name: string, ...args: unknown[]) =>
        JSON.parse(
          String(
            await tab.evaluate(`Promise.resolve(${name}(...${JSON.stringify(args)})).then(JSON.stringify)`),
          ),
        );
      before(async () => void (tab = await open(origins[0])));
      after(() => tab.close());

      it("gives code that has left its interpreter no network, no storage and no way to the page", async () => {
        await tab.evaluate(
          `void ((window.channel = new BroadcastChannel("${CANARY}")).onmessage = () => (window.wasReached = true))`,
        );
        await tab.evaluate(`window.caches?.open("${CANARY}").then(() => 0)`);
        assert.deepEqual(await call("runInFrame", breakOut(origins[1])), ["null", "nothing"]);
        assert.deepEqual(heard.splice(0), []);
        // The page itself reaches the listener, so its silence means something.
        await tab.evaluate(`fetch("${origins[1]}/page", { mode: "no-cors" }).then(() => 0)`);
        assert.deepEqual(heard.splice(0), ["/page"]);
        assert.equal(await tab.evaluate(`"wasReached" in window`), false);
      });

      it("plays the same game from the page, on its threads and in every browser, and can be stopped", async () => {
        const { texts } = await call("playOne", WANDERERS, 7, SHORT, AMPLE_MS);
        assert.equal(texts.replay, (firstReplay ??= texts.replay));
        const lineUps = Array.from({ length: 50 }, () => ({ brains: [0, 1, 2], seed: 7 }));
        const games = await call("playMany", WANDERERS, lineUps, SHORT, AMPLE_MS, 3);
        assert.deepEqual(
          games.map((game) => game.texts.replay),
          [firstReplay, firstReplay, firstReplay],
        );
        assert.deepEqual(
          games[0].performances.flatMap(({ faults }) => faults),
          [],
        );
      });

      it("stops loops that flood, and asks their bots again", async () => {
        const { texts } = await call("playOne", FLOODERS, 1, SHORT, TIMEOUT_MS);
        for (const { details, answers } of JSON.parse(texts.notes).seats.slice(0, 2)) {
          assert.equal(details[0].fault, "it answered too late");
          assert.match(details[0].printed, /^[flod\n]{16384}\n\[The rest/);
          assert.match(answers, /u/i);
        }
      });

      it("charges a grab for memory, for the stack or for the browser only with that move", async () => {
        const { performances } = await call("playOne", GRABBERS, 1, SHORT, AMPLE_MS);
        const [ofPython, ofJavaScript, ofNormal] = performances.map(({ faults }) =>
          faults.map(({ fault }) => fault).join("\n"),
        );
        assert.match(ofPython, /^.*MemoryError \(bot.py:2\)\n.*RecursionError.*\n.*No module named 'js'.*$/);
        assert.match(
          ofJavaScript,
          /^.*out of memory \(bot.mjs:2\)\n.*stack overflow.*\n.*'fetch' is not defined.*$/,
        );
        assert.equal(ofNormal, "");
      });

      // The page decides this, so one browser is enough.
      if (name === "Chromium")
        it("does not refuse code because it was stopped while it loaded", async () => {
          const slow = javascript('console.log("loading"); for (;;);');
          // Up to four rounds get a spare sandbox at once. A refused bot would print nothing.
          for (let round = 0; round < 6; round++)
            assert.equal(await call("stopWhileLoading", slow), "loading\n");
        });

      // This test comes last, because WebKit cannot end the stuck workers.
      it("finishes a game with a bot that cannot be interrupted, and then refuses its code", async () => {
        const { performances } = await call("playOne", [STUCK, NORMAL], 1, SHORT, TIMEOUT_MS);
        assert.deepEqual(performances[1].faults, []);
        assert.deepEqual(performances[0].faults[0], { fault: "it answered too late", count: 2, tick: 0 });
        assert.match(await call("engine.tryBrain", STUCK), /hung too often/);
      });
    });
});
