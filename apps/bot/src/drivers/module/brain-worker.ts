// The thread in which one module brain runs.
import { register } from "node:module";
import { workerData } from "node:worker_threads";
import { seededRandom } from "@zmeika/rules";
import type { Answer, AnyView } from "../driver.ts";
import { orderIn } from "../orders.ts";
import { PrintAllowance } from "../print-allowance.ts";
import { loadProblem, locatedText, nonsenseOf, TYPESCRIPT } from "./module-faults.ts";
import type { Reply, Request, ThreadData } from "./module-life.ts";

type Unchecked = (view: AnyView) => unknown;

const { url, seed, port } = workerData as ThreadData;
const send = (reply: Reply): void => port.postMessage(reply);
const remarks = new PrintAllowance((print) => send({ print }));

// Sent along with the answers, so that it is neither lost with the thread nor mixed into standard output.
process.stdout.write = process.stderr.write = (print: string | Uint8Array, ...rest: unknown[]) => {
  remarks.print(typeof print === "string" ? print : new TextDecoder().decode(print));
  const done = rest.at(-1);
  if (typeof done === "function") process.nextTick(done);
  return true;
};

if (TYPESCRIPT.test(url)) register("./typescript-hooks.js", import.meta.url);

if (seed !== undefined) {
  const random = seededRandom(seed);
  Math.random = () => random.below(2 ** 32) / 2 ** 32;
}

/** Thrown outside a call, from a timer for one. It costs the next answer. */
let stray: string | undefined;
process.on("uncaughtException", (error) => (stray ??= locatedText(error)));
process.on("unhandledRejection", (error) => (stray ??= locatedText(error)));

async function think(brain: Unchecked, view: AnyView): Promise<Answer> {
  const { mode } = view;
  remarks.renew();
  const began = performance.now();
  try {
    const answer = await brain(view);
    const thrown = stray;
    stray = undefined;
    if (thrown !== undefined) return { fault: `it threw ${thrown}` };
    const order = orderIn(answer, mode);
    return order ? { ...order, ms: performance.now() - began } : nonsenseOf(answer);
  } catch (error) {
    return { fault: `it threw ${locatedText(error)}` };
  }
}

async function load(): Promise<Unchecked | string> {
  try {
    const module = (await import(url)) as { default?: { default?: unknown } | null };
    // In CommonJS compiled from `export default`, the function is one level further down.
    const brain = [module.default, module.default?.default].find((value) => typeof value === "function");
    if (brain) return brain as Unchecked;
    return "it must export a function as its default";
  } catch (error) {
    return loadProblem(error, url);
  }
}

const brain = await load();
port.on("message", ({ id, view }: Request) => {
  if (typeof brain === "string") send({ id, answer: { fault: brain } });
  else if (view === undefined) send({ id, answer: null });
  else void think(brain, JSON.parse(view) as AnyView).then((answer) => send({ id, answer }));
});
