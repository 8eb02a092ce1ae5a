import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { once } from "node:events";
import { basename } from "node:path";
import { unescape } from "node:querystring";
import type { Readable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import {
  type Answer,
  type Fault,
  faultText,
  type GameTerms,
  PrintAllowance,
  textOf,
  within,
} from "@zmeika/runner";
import { launch, type Launched, type Program } from "./launch.ts";

/** This matches the file and the line in an error report of Python or Node. */
const ERROR_LOCATION = /^(?: +File "([^<].*)", line |(file:\/\/.*):(?=\d+\r?$))(\d+)/gm;

/** At most this many printed characters are read for each question. The rest waits until the next question. */
const MOST_READ = 16 * 1024 * 1024;
/** This many characters of standard error are kept, to explain why the process exited. */
const LAST_WORDS = 4096;
const LAST_WORDS_MS = 500;

/** A BrainProcess runs a module or a program. It passes on printed text, waits for answers, and notices the exit. */
export class BrainProcess {
  readonly child: ChildProcessWithoutNullStreams;
  readonly remarks: PrintAllowance;
  /** This is true if the process exited by itself. */
  hasExited = false;
  readonly #launched: Launched;
  readonly #remarking: Readable[];
  #settle: ((answer: Answer) => void) | undefined;
  #death: Fault | undefined;
  #lastWords = "";
  #read = 0;

  /** A module answers with messages, so nothing that it prints is an answer. */
  constructor(kind: "module" | "program", program: Program, { seed, print }: GameTerms) {
    this.#launched = launch(program, {
      seed,
      pipes: kind === "module" ? 2 : 0,
      onExcess: (fault) => this.end(fault),
    });
    const child = (this.child = this.#launched.child);
    this.remarks = new PrintAllowance(print);
    this.#remarking = kind === "module" ? [...this.outputs, child.stderr] : [child.stderr];
    for (const stream of this.#remarking)
      stream.setEncoding("utf8").on("data", (text: string) => this.#hear(text, stream));
    // Writing fails after the process has exited. The error is ignored, because the exit explains more.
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
    // Text that the brain printed before its answer belongs to this tick.
    await setImmediate();
    return answer;
  }

  /** Delivers an answer, and returns whether a question was waiting for it. */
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
    // The children of the process would keep the pipes open.
    this.#launched.kill();
    const open = [...this.outputs, this.child.stderr].filter(({ closed }) => !closed);
    await within(LAST_WORDS_MS, Promise.allSettled(open.map((stream) => once(stream.resume(), "close"))));
    this.end(exitFault(code, signal ?? this.#launched.signalIn(code), this.#lastWords));
  }
}

/** Explains why a process ended, using the last part of its standard error. */
function exitFault(code: number | null, signal: string | null, errors: string): string {
  if (code === 0) return faultText("exited");
  const lines = errors.split("\n").filter((line) => line.trim() !== "");
  // The error message is not indented, but stack frames and quoted source lines are.
  const said = lines.findLast((line) => /^(?=\S).*(error|exception|panic)/i.test(line)) ?? lines.at(-1);
  const [, path, url, line] = [...errors.matchAll(ERROR_LOCATION)].at(-1) ?? [];
  const location = line ? ` (${basename(path ?? unescape(url ?? ""))}:${line})` : "";
  const ending = signal ? `it was ended by ${signal}` : faultText("exitCode", String(code));
  return said ? `${ending}: ${textOf(said.trim())}${location}` : ending;
}
