import { pathToFileURL } from "node:url";
import { MessageChannel, type MessagePort, Worker } from "node:worker_threads";
import { type Answer, type AnyView, type Fault, type GameTerms, LOAD_SECONDS, textOf } from "../driver.ts";
import { brainEnvironment } from "../environment.ts";
import type { Life } from "../supervisor.ts";
import { within } from "../within.ts";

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

export type Reply = { id: number; answer: Answer | null } | { print: string };

const PING_MS = 100;

/** A module in a worker thread. */
export class ModuleLife implements Life {
  readonly #worker: Worker;
  readonly #port: MessagePort;
  #id = 0;
  #settle: (answer: Answer | null) => void = () => undefined;
  #death: Fault | undefined;

  constructor(dist: string, file: string, { seed, print }: GameTerms) {
    const { port1, port2: port } = new MessageChannel();
    this.#port = port1.on("message", (reply: Reply) => {
      if ("print" in reply) print(reply.print);
      else if (reply.id === this.#id) this.#settle(reply.answer);
    });
    this.#worker = new Worker(new URL("brain-worker.js", dist), {
      workerData: { url: pathToFileURL(file).href, seed, port } satisfies ThreadData,
      transferList: [port],
      env: brainEnvironment(),
    })
      .on("error", (error) => this.#die(`it failed with ${textOf(error)}`))
      .on("exit", (code) => this.#die(`it exited with code ${code}`));
  }

  async loaded(): Promise<string | null> {
    const answer = await within(LOAD_SECONDS * 1000, this.#request());
    if (answer === undefined) return `it took more than ${LOAD_SECONDS} seconds`;
    return answer && "fault" in answer ? answer.fault : null;
  }

  async ask(view: AnyView): Promise<Answer> {
    return (await this.#request(JSON.stringify(view))) ?? {};
  }

  /** One whose promise is only stuck keeps its thread and its memory. */
  async giveUp(): Promise<boolean> {
    return (await within(PING_MS, this.#request())) === null;
  }

  stop(): void {
    this.#die("it was stopped");
    this.#port.close();
    void this.#worker.terminate();
  }

  #request(view?: string): Promise<Answer | null> {
    if (this.#death) return Promise.resolve(this.#death);
    this.#port.postMessage({ id: ++this.#id, view } satisfies Request);
    return new Promise((resolve) => (this.#settle = resolve));
  }

  #die(fault: string): void {
    if (this.#death) return;
    this.#death = { fault, isFatal: true };
    this.#settle(this.#death);
  }
}
