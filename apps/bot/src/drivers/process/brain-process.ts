import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { once } from "node:events";
import type { Readable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { type Answer, type Fault, type GameTerms, textOf } from "../driver.ts";
import { within } from "../within.ts";
import { exitFault } from "./exit-fault.ts";
import { launch, type Launched, type Program } from "./launch.ts";
import { PrintAllowance } from "./print-allowance.ts";

/** In characters of remarks for each question. Past it they are not read until the next. */
const MOST_READ = 16 * 1024 * 1024;
/** Enough of standard error to say why it exited. */
const LAST_WORDS = 4096;
const LAST_WORDS_MS = 500;

/** The process of a module or a program: its remarks, the answer that is awaited, and its end. */
export class BrainProcess {
  readonly child: ChildProcessWithoutNullStreams;
  readonly remarks: PrintAllowance;
  /** By itself. */
  hasExited = false;
  readonly #launched: Launched;
  readonly #remarking: Readable[];
  #settle: ((answer: Answer) => void) | undefined;
  #death: Fault | undefined;
  #lastWords = "";
  #read = 0;

  /** A module answers by messages, so all that it prints is remarks. */
  constructor(kind: "module" | "program", program: Program, { seed, print }: GameTerms) {
    this.#launched = launch(program, seed, kind === "module" ? "ipc" : "ignore");
    const child = (this.child = this.#launched.child);
    this.remarks = new PrintAllowance(print);
    this.#remarking = kind === "module" ? [...this.outputs, child.stderr] : [child.stderr];
    for (const stream of this.#remarking)
      stream.setEncoding("utf8").on("data", (text: string) => this.#hear(text, stream));
    // A write fails once it has exited, and the exit says more.
    child.stdin.on("error", () => undefined);
    child.on("error", (error) => this.end(`it could not be started: ${textOf(error)}`));
    child.on("exit", (code, signal) => void this.#onExit(code, signal));
  }

  get outputs(): readonly Readable[] {
    return this.#launched.outputs;
  }

  get hasEnded(): boolean {
    return this.#death !== undefined;
  }

  /** Resolves with the next answer, or with the fault that ends the process. */
  async ask(send: () => void): Promise<Answer> {
    if (this.#death) return this.#death;
    this.#read = 0;
    this.remarks.renew();
    for (const stream of this.#remarking) stream.resume();
    send();
    const answer = await new Promise<Answer>((resolve) => (this.#settle = resolve));
    // What it printed before it answered belongs to this tick.
    await setImmediate();
    return answer;
  }

  /** Returns whether one was awaited. */
  answer(answer: Answer): boolean {
    const settle = this.#settle;
    this.#settle = undefined;
    settle?.(answer);
    return settle !== undefined;
  }

  end(fault: string): void {
    if (this.#death) return;
    this.#death = { fault, isFatal: true };
    if (!this.hasExited) this.#launched.kill();
    for (const stream of [...this.child.stdio, ...this.outputs]) stream?.destroy();
    this.answer(this.#death);
  }

  #hear(text: string, stream: Readable): void {
    this.remarks.print(text);
    if (stream === this.child.stderr)
      this.#lastWords = (this.#lastWords + text.slice(-LAST_WORDS)).slice(-LAST_WORDS);
    if ((this.#read += text.length) > MOST_READ) stream.pause();
  }

  async #onExit(code: number | null, signal: string | null): Promise<void> {
    if (this.#death) return;
    this.hasExited = true;
    // Its children would hold the pipes open.
    this.#launched.kill();
    const open = [...this.outputs, this.child.stderr].filter(({ closed }) => !closed);
    await within(LAST_WORDS_MS, Promise.allSettled(open.map((stream) => once(stream.resume(), "close"))));
    this.end(exitFault(code, signal, this.#lastWords));
  }
}
