import type { Readable, Writable } from "node:stream";
import {
  type Answer,
  type AnyView,
  type BrainInstance,
  faultText,
  type GameTerms,
  LOAD_SECONDS,
  within,
} from "@zmeika/runner";
import { BrainProcess } from "../process/brain-process.ts";
import type { Program } from "../process/launch.ts";
import { REPLIES, replyIn, type Request, REQUESTS } from "./module-messages.ts";

const PING_MS = 100;
/** The host sends far fewer characters than this for one question. */
const MOST_READ = 64 * 1024;
const MEDDLED = "it wrote into Zmeika's own channel";

/**
 * A module runs in its own process. A thread could not be stopped in a blocking call, and would share Zmeika's output.
 */
export class ModuleInstance implements BrainInstance {
  readonly #process: BrainProcess;
  readonly #isListening: Promise<Answer>;
  readonly #requests: Writable;
  #id = 0;
  #mode: AnyView["mode"] | undefined;
  #partLine = "";
  #read = 0;

  constructor(host: Program, terms: GameTerms) {
    this.#process = new BrainProcess("module", host, terms);
    const { stdin, stdio } = this.#process.child;
    stdin.end();
    // The pipes fail after the process has exited. The errors are ignored, because the exit explains more.
    this.#requests = (stdio.at(REQUESTS) as Writable).on("error", () => undefined);
    (stdio.at(REPLIES) as Readable)
      .setEncoding("utf8")
      .on("error", () => undefined)
      .on("data", (text: string) => this.#readReplies(text));
    // The process sends its first reply without being asked.
    this.#isListening = this.#process.ask(() => undefined);
  }

  async loaded(): Promise<string | null> {
    const answer = await within(LOAD_SECONDS * 1000, this.#isListening);
    if (!answer) return faultText("slowStart", LOAD_SECONDS);
    return "fault" in answer ? answer.fault : null;
  }

  ask(view?: AnyView): Promise<Answer> {
    const request: Request = { id: ++this.#id, view };
    this.#mode = view?.mode;
    this.#read = this.#partLine.length;
    return this.#process.ask(() => this.#requests.write(`${JSON.stringify(request)}\n`));
  }

  /** A module that only has a stuck promise keeps its process and its memory. */
  async giveUp(): Promise<boolean> {
    const answer = await within(PING_MS, this.ask());
    return answer !== undefined && !("fault" in answer);
  }

  stop(): void {
    this.#process.end("it was stopped");
  }

  #readReplies(text: string): void {
    const lines = (this.#partLine + text).split("\n");
    this.#partLine = lines.pop() ?? "";
    if ((this.#read += text.length) > MOST_READ) this.#process.end(MEDDLED);
    for (const line of lines) {
      if (this.#process.hasEnded) return;
      const reply = replyIn(line, this.#mode);
      if (!reply) this.#process.end(MEDDLED);
      else if (reply.id === this.#id) this.#process.answer(reply.answer);
    }
  }
}
