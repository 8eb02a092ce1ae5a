// This script is a page that only has the workshop's engine. The tests call its functions.
import { STANDARD_OFFER } from "@zmeika/rules";
import { playGame } from "@zmeika/runner";
import { openFrame } from "../../apps/web/src/features/engine/frame.ts";
import * as engine from "../../apps/web/src/features/engine/index.ts";

const rulesOf = (settings: object, timeoutMs: number) => ({
  settings: { ...STANDARD_OFFER.defaults, ...settings },
  map: null,
  timeoutMs,
  keepsReplays: true,
});

Object.assign(window, {
  engine,

  /** Plays on the engine's threads. It stops after `most` games. */
  async playMany(brains, lineUps, settings, timeoutMs, most = Infinity) {
    const stopping = new AbortController();
    const games = [];
    const job = { brains, lineUps, rules: rulesOf(settings, timeoutMs), signal: stopping.signal };
    for await (const [index, game] of engine.playGames(job))
      if (games.push({ index, ...game }) === most) stopping.abort();
    return games.sort((a, b) => a.index - b.index);
  },

  /** Plays from the page's thread. */
  async playOne(brains, seed, settings, timeoutMs) {
    const contenders = brains.map(engine.contenderFor);
    const game = await playGame(contenders, rulesOf(settings, timeoutMs), {
      brains: [...brains.keys()],
      seed,
    });
    for (const contender of contenders) contender.close();
    return game;
  },

  /** Stops a bot as soon as it prints while it loads, and returns what it printed. */
  async stopWhileLoading(brain) {
    const contender = engine.contenderFor(brain);
    let printed = "";
    const print = (text: string) => {
      printed += text;
      contender.close();
    };
    await contender.driver.start(undefined, { isLive: false, print });
    return printed;
  },

  /** Runs plain JavaScript where an interpreter runs, as a bot could that had broken out of its interpreter. */
  async runInFrame(body: string) {
    const script = `onmessage = async ({ ports: [port] }) => port.postMessage(await (async () => { ${body} })());`;
    const frame = await openFrame(new Blob([script]));
    const { data } = await new Promise<MessageEvent>((resolve) => (frame.port.onmessage = resolve));
    frame.remove();
    return data;
  },
});
