// This script is the process in which one module brain runs. Its argument is the module's URL.
import { writeSync } from "node:fs";
import { Socket } from "node:net";
import { createInterface } from "node:readline";
import { type Answer, type AnyView, faultText, moduleRandom, orderIn, textOf } from "@zmeika/runner";
import { locatedText, nonsenseOf } from "./module-faults.ts";
import { REPLIES, type Reply, type Request, REQUESTS } from "./module-messages.ts";

type Unchecked = (view: AnyView) => unknown;

const NO_FUNCTION =
  "its default export must be a function; to run a program that reads standard input, use exec:node FILE";

const [url = ""] = process.argv.splice(2);
const { ZMEIKA_SEED: seed } = process.env;
// With the seed, a brain could predict where the apples appear.
delete process.env.ZMEIKA_SEED;

if (seed !== undefined) Math.random = moduleRandom(Number(seed));

/** This is an error that was thrown outside a call, for example by a timer. It makes the next answer a fault. */
let stray: string | undefined;
const onStray = (error: unknown): void => void (stray ??= locatedText(error));
process.on("uncaughtException", onStray);

async function think(brain: Unchecked, view: AnyView): Promise<Answer> {
  const { mode } = view;
  const began = performance.now();
  try {
    const answer = await brain(view);
    const thrown = stray;
    stray = undefined;
    if (thrown !== undefined) return { fault: faultText("threw", thrown) };
    const order = orderIn(answer, mode);
    return order ? { ...order, ms: performance.now() - began } : nonsenseOf(answer);
  } catch (error) {
    return { fault: faultText("threw", locatedText(error)) };
  }
}

async function load(): Promise<Unchecked | string> {
  try {
    const module = (await import(url)) as { default?: { default?: unknown } | null };
    // In CommonJS compiled from `export default`, the function is one level further down.
    const brain = [module.default, module.default?.default].find((value) => typeof value === "function");
    return (brain as Unchecked | undefined) ?? NO_FUNCTION;
  } catch (error) {
    const text = locatedText(error);
    if (!(error instanceof SyntaxError) || text !== textOf(error)) return text;
    // Node reports the position of an ES module's syntax error only when that error ends the process.
    process.off("uncaughtException", onStray);
    throw error;
  }
}

function send(reply: Reply): void {
  writeSync(REPLIES, `${JSON.stringify(reply)}\n`);
}

const requests = createInterface(new Socket({ fd: REQUESTS, writable: false }));
requests.on("close", () => process.exit());
const brain = await load();
if (typeof brain === "string") send({ id: 0, answer: { fault: brain } });
else {
  process.on("unhandledRejection", onStray);
  requests.on("line", (line) => {
    const { id, view } = JSON.parse(line) as Request;
    if (view) void think(brain, view).then((answer) => send({ id, answer }));
    else send({ id, answer: {} });
  });
  send({ id: 0, answer: {} });
}
