import { MessageChannel, type MessagePort, Worker } from "node:worker_threads";
import type { View } from "@zmeika/brains";
import { type Answer, type Fault, textOf, TOO_LATE } from "./driver.ts";
import { within } from "./within.ts";

export interface ThreadData {
  readonly url: string;
  readonly seed: number | undefined;
  readonly port: MessagePort;
}

/** The view travels as JSON, which is quicker than a structured clone. Without one, this is a ping. */
export interface Request {
  readonly id: number;
  readonly view: string | undefined;
}

export type Reply = { id: number; answer: Answer | null } | { print: string | Uint8Array };

const LOAD_SECONDS = 10;

/** One life of a module in a worker thread. It takes one question at a time. */
export class BrainThread {
  readonly #worker: Worker;
  readonly #port: MessagePort;
  #id = 0;
  #settle: (answer: Answer | null) => void = () => undefined;
  #death: Fault | undefined;

  constructor(dist: string, url: string, seed?: number) {
    const { port1, port2: port } = new MessageChannel();
    this.#port = port1.on("message", (reply: Reply) => this.#receive(reply));
    this.#worker = new Worker(new URL("brain-worker.js", dist), {
      workerData: { url, seed, port } satisfies ThreadData,
      transferList: [port],
    })
      .on("error", (error) => this.#die(`it failed with ${textOf(error)}`))
      .on("exit", (code) => this.#die(`it exited with code ${code}`));
  }

  /** Null once the module is loaded, or else why it is not. */
  async loaded(): Promise<string | null> {
    const answer = await within(LOAD_SECONDS * 1000, this.#request());
    if (answer === undefined) return `it took more than ${LOAD_SECONDS} seconds`;
    return answer && "fault" in answer ? answer.fault : null;
  }

  async responds(limitMs: number): Promise<boolean> {
    return (await within(limitMs, this.#request())) === null;
  }

  async ask(view: View, limitMs: number): Promise<Answer> {
    return (await within(limitMs, this.#request(JSON.stringify(view)))) ?? TOO_LATE;
  }

  stop(): void {
    this.#die("it was stopped");
    void this.#worker.terminate();
  }

  #request(view?: string): Promise<Answer | null> {
    if (this.#death) return Promise.resolve(this.#death);
    this.#port.postMessage({ id: ++this.#id, view } satisfies Request);
    return new Promise((resolve) => (this.#settle = resolve));
  }

  #receive(reply: Reply): void {
    if ("print" in reply) process.stderr.write(reply.print);
    else if (reply.id === this.#id) this.#settle(reply.answer);
  }

  #die(fault: string): void {
    if (this.#death) return;
    this.#death = { fault, stalled: true };
    this.#settle(this.#death);
  }
}
