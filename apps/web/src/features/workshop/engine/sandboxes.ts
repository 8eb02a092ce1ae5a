import type { BotCode, BotLanguage } from "@zmeika/client";
import { within } from "@zmeika/runner";
import { type Frame, openFrame } from "./frame.ts";
import type { Boot, Lease, Tenancy } from "./messages.ts";
import { runtimeFiles } from "./runtimes.ts";

/** A run of games uses at most this many sandboxes at once, and this many of a language are kept for later. */
export const MOST_SANDBOXES = 8;
const BOOT_MS = 120_000;
/** A sandbox that has not forgotten its bot after this time is stuck in it. */
const FORGET_MS = 2000;
/** WebKit cannot end a worker that is stuck inside WebAssembly, so code that keeps getting stuck is not run again. */
const MOST_TIMES_STUCK = 2;
const timesStuck = new Map<string, number>();

/** Each promise gives a sandbox once it is ready, or null if it turned out to be of no use. */
const spare: Record<BotLanguage, Promise<Frame | null>[]> = { javascript: [], python: [] };

/** Fetches and starts what a language needs. It rejects if that fails. */
export async function warmUp(language: BotLanguage): Promise<void> {
  const taking = take(language);
  spare[language].push(taking.catch(() => null));
  await taking;
}

export async function lease({ language, code }: BotCode): Promise<Lease> {
  if ((timesStuck.get(code) ?? 0) >= MOST_TIMES_STUCK)
    throw new Error("this code has hung too often in a call that cannot be interrupted");
  const frame = await take(language);
  const { port1, port2 } = new MessageChannel();
  frame.port.postMessage(port2 satisfies Tenancy, [port2]);
  let isReleased = false;
  return {
    port: port1,
    release() {
      if (isReleased) return;
      isReleased = true;
      const clearing = cleared(frame, code);
      if (spare[language].length < MOST_SANDBOXES) spare[language].push(clearing);
      else void clearing.then((clean) => clean?.remove());
    },
  };
}

async function take(language: BotLanguage): Promise<Frame> {
  for (let next; (next = spare[language].shift());) {
    const frame = await next;
    if (frame) return frame;
  }
  return boot(language);
}

async function boot(language: BotLanguage): Promise<Frame> {
  const [script = new Blob(), ...files] = await runtimeFiles(language);
  const frame = await openFrame(script);
  const problem = await within(BOOT_MS, call(frame, { files }));
  if (problem === null) return frame;
  frame.remove();
  throw new Error(typeof problem === "string" ? problem : "it took too long");
}

async function cleared(frame: Frame, code: string): Promise<Frame | null> {
  const isClean = await within(FORGET_MS, call(frame, null));
  if (isClean === true) return frame;
  if (isClean === undefined) timesStuck.set(code, (timesStuck.get(code) ?? 0) + 1);
  frame.remove();
  return null;
}

function call({ port }: Frame, message: Boot | null): Promise<unknown> {
  return new Promise((resolve) => {
    port.onmessage = ({ data }) => resolve(data);
    port.postMessage(message);
  });
}
