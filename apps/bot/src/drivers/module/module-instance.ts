import { fileURLToPath, pathToFileURL } from "node:url";
import { type Answer, type AnyView, type GameTerms, LOAD_SECONDS } from "../driver.ts";
import { BrainProcess } from "../process/brain-process.ts";
import type { BrainInstance } from "../supervisor.ts";
import { within } from "../within.ts";

/** A request without a view is a ping. */
export interface Request {
  readonly id: number;
  readonly view: AnyView | undefined;
}

export interface Reply {
  readonly id: number;
  readonly answer: Answer;
}

const PING_MS = 100;

/**
 * A module runs in its own process. A thread could not be stopped in a blocking call, and would share Zmeika's output.
 */
export class ModuleInstance implements BrainInstance {
  readonly #process: BrainProcess;
  readonly #isListening: Promise<Answer>;
  #id = 0;

  constructor(dist: string, file: string, terms: GameTerms) {
    const words = [
      process.execPath,
      fileURLToPath(new URL("module-host.js", dist)),
      pathToFileURL(file).href,
    ] as const;
    this.#process = new BrainProcess("module", { words, folder: process.cwd() }, terms);
    this.#process.child.stdin.end();
    this.#process.child.on("message", (reply: Reply | null) => {
      if (reply?.id === this.#id) this.#process.answer(reply.answer);
    });
    // The process sends its first reply without being asked.
    this.#isListening = this.#process.ask(() => undefined);
  }

  async loaded(): Promise<string | null> {
    const answer = await within(LOAD_SECONDS * 1000, this.#isListening);
    if (!answer) return `it took more than ${LOAD_SECONDS} seconds`;
    return "fault" in answer ? answer.fault : null;
  }

  ask(view?: AnyView): Promise<Answer> {
    // Sending fails after the process has exited. The error is ignored, because the exit explains more.
    return this.#process.ask(() =>
      this.#process.child.send({ id: ++this.#id, view } satisfies Request, () => undefined),
    );
  }

  /** A module that only has a stuck promise keeps its process and its memory. */
  async giveUp(): Promise<boolean> {
    const answer = await within(PING_MS, this.ask());
    return answer !== undefined && !("fault" in answer);
  }

  stop(): void {
    this.#process.end("it was stopped");
  }
}
