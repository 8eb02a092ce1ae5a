import type { BotCode, BotLanguage } from "@zmeika/client";
import { faultText, within } from "@zmeika/runner";
import { type Frame, openFrame } from "./frame.ts";
import type { Boot, Lease, Tenancy } from "./messages.ts";
import { Pool } from "./pool.ts";
import { runtimeFiles } from "./runtimes.ts";

/** A run of games uses at most this many sandboxes at once, and this many of a language are kept for later. */
export const MOST_SANDBOXES = 8;
/** After this long without a game, only the sandboxes for one duel are kept. */
const IDLE_MS = 60_000;
const MOST_IDLE = 2;
const BOOT_MS = 120_000;
/** A sandbox that has not forgotten its bot after this time is stuck in it. */
const FORGET_MS = 2000;
/** WebKit cannot end a worker that is stuck inside WebAssembly, so code that keeps getting stuck is not run again. */
const MOST_TIMES_STUCK = 2;
/** A count settles when the last hung sandbox has been judged, so that no further one is started meanwhile. */
const timesStuck = new Map<string, Promise<number>>();

const pools: Record<BotLanguage, Pool<Frame>> = {
  javascript: new Pool(() => boot("javascript"), MOST_SANDBOXES),
  python: new Pool(() => boot("python"), MOST_SANDBOXES),
};
const idling: Partial<Record<BotLanguage, ReturnType<typeof setTimeout>>> = {};

/** Fetches and starts what a language needs. It rejects if that fails. */
export function warmUp(language: BotLanguage): Promise<void> {
  return pools[language].warmUp();
}

export async function lease({ language, code }: BotCode): Promise<Lease> {
  if (((await timesStuck.get(code)) ?? 0) >= MOST_TIMES_STUCK) throw new Error(faultText("hung"));
  const pool = pools[language];
  const frame = await pool.take();
  const { port1, port2 } = new MessageChannel();
  frame.port.postMessage(port2 satisfies Tenancy, [port2]);
  let isReleased = false;
  return {
    port: port1,
    release(hasHung) {
      if (isReleased) return;
      isReleased = true;
      const forgetting = within(FORGET_MS, call(frame, null));
      // A bot that was stopped in the middle of a long load has done nothing wrong.
      if (hasHung) timesStuck.set(code, countedWith(forgetting, timesStuck.get(code)));
      pool.add(cleared(frame, forgetting));
      clearTimeout(idling[language]);
      idling[language] = setTimeout(() => pool.keepOnly(MOST_IDLE), IDLE_MS);
    },
  };
}

async function boot(language: BotLanguage): Promise<Frame> {
  const [script = new Blob(), ...files] = await runtimeFiles(language);
  const frame = await openFrame(script);
  const problem = await within(BOOT_MS, call(frame, { files }));
  if (problem === null) return frame;
  frame.remove();
  throw new Error(typeof problem === "string" ? problem : "it took too long");
}

async function countedWith(forgetting: Promise<unknown>, before?: Promise<number>): Promise<number> {
  return ((await before) ?? 0) + Number((await forgetting) === undefined);
}

async function cleared(frame: Frame, forgetting: Promise<unknown>): Promise<Frame | null> {
  if ((await forgetting) === true) return frame;
  frame.remove();
  return null;
}

function call({ port }: Frame, message: Boot | null): Promise<unknown> {
  return new Promise((resolve) => {
    port.onmessage = ({ data }) => resolve(data);
    port.postMessage(message);
  });
}
