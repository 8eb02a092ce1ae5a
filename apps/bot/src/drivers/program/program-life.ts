import { once } from "node:events";
import { setImmediate } from "node:timers/promises";
import { type Answer, type AnyView, type Fault, type GameTerms, textOf, TOO_LATE } from "../driver.ts";
import { orderIn } from "../orders.ts";
import { PrintAllowance } from "../print-allowance.ts";
import type { Life } from "../supervisor.ts";
import { within } from "../within.ts";
import { exitFault } from "./exit-fault.ts";
import { launch, type Launched, type Program } from "./launch.ts";

/** In characters for each question. Past the first a program is ended, and past the second it waits for the next. */
const MOST_OUTPUT = 256 * 1024;
const MOST_ERRORS = 16 * 1024 * 1024;
/** Enough of standard error to say why it exited. */
const LAST_WORDS = 4096;
const LAST_WORDS_MS = 500;
const LONGEST_QUOTE = 60;

interface Question {
  /** Null for the first, whose time would count the start. */
  readonly askedAt: number | null;
  readonly settle: (answer: Answer) => void;
}

/** A program that reads a view on each line, and prints an answer on a line. Its other lines count as remarks. */
export class ProgramLife implements Life {
  readonly startupMs: number;
  /** By itself. */
  hasExited = false;
  readonly #launched: Launched;
  readonly #remarks: PrintAllowance;
  #question: Question | undefined;
  #mode: AnyView["mode"] | undefined;
  #death: Fault | undefined;
  #partLine = "";
  #lastRemark = "";
  #lastWords = "";
  #read = { output: 0, errors: 0 };

  constructor(program: Program, startupMs: number, { seed, print }: GameTerms) {
    this.startupMs = startupMs;
    this.#remarks = new PrintAllowance(print);
    this.#launched = launch(program, seed);
    const { child } = this.#launched;
    // A write fails once it has exited, and the exit says more.
    child.stdin.on("error", () => undefined);
    child.stdout.setEncoding("utf8").on("data", (text: string) => this.#readOutput(text));
    child.stderr.setEncoding("utf8").on("data", (text: string) => this.#readErrors(text));
    child.on("error", (error) => this.#die(`it could not be started: ${textOf(error)}`));
    child.on("exit", (code, signal) => void this.#onExit(code, signal));
  }

  async ask(view: AnyView): Promise<Answer> {
    const { stdin, stderr } = this.#launched.child;
    if (stdin.writableLength > 0) this.#die("it answers without reading the views");
    if (this.#death) return this.#death;
    const askedAt = this.#mode ? performance.now() : null;
    this.#mode = view.mode;
    this.#lastRemark = "";
    this.#read = { output: 0, errors: 0 };
    this.#remarks.renew();
    stderr.resume();
    stdin.write(`${JSON.stringify(view)}\n`);
    const answer = await new Promise<Answer>((settle) => (this.#question = { askedAt, settle }));
    // What it wrote to standard error before it answered belongs to this tick.
    await setImmediate();
    return answer;
  }

  lateness(): Fault {
    const line = (this.#partLine.trim() || this.#lastRemark).slice(0, LONGEST_QUOTE);
    if (line === "") return TOO_LATE;
    const heard = this.#partLine.trim() ? "it has not ended the line" : "its last line was";
    return { ...TOO_LATE, fault: `it gave no direction in time; ${heard} ${JSON.stringify(line)}` };
  }

  /** Its answer could still come, and would pass for the next. */
  giveUp(): Promise<boolean> {
    return Promise.resolve(false);
  }

  stop(): void {
    this.#die("it was stopped");
  }

  #readOutput(text: string): void {
    if ((this.#read.output += text.length) > MOST_OUTPUT) this.#die("it flooded its standard output");
    const lines = (this.#partLine + text).split("\n");
    this.#partLine = lines.pop() ?? "";
    if (this.#partLine.length > MOST_OUTPUT) this.#die("it flooded its standard output");
    for (const line of lines) if (!this.#death) this.#readLine(line);
  }

  #readLine(line: string): void {
    const question = this.#question;
    const order = orderIn(
      line
        .trim()
        .replace(/^"(.*)"$/, "$1")
        .toLowerCase(),
      this.#mode ?? "match",
    );
    if (!order) {
      this.#lastRemark = line.trim() || this.#lastRemark;
      this.#remarks.print(`${line}\n`);
    } else if (question) {
      this.#question = undefined;
      question.settle(
        question.askedAt === null ? order : { ...order, ms: performance.now() - question.askedAt },
      );
    } else this.#die("it printed a direction without being asked");
  }

  #readErrors(text: string): void {
    this.#remarks.print(text);
    this.#lastWords = (this.#lastWords + text.slice(-LAST_WORDS)).slice(-LAST_WORDS);
    if ((this.#read.errors += text.length) > MOST_ERRORS) this.#launched.child.stderr.pause();
  }

  async #onExit(code: number | null, signal: string | null): Promise<void> {
    if (this.#death) return;
    this.hasExited = true;
    // Its children would hold the pipes open.
    this.#launched.kill();
    const { stdout, stderr } = this.#launched.child;
    const open = [stdout, stderr.resume()].filter(({ closed }) => !closed);
    await within(LAST_WORDS_MS, Promise.allSettled(open.map((stream) => once(stream, "close"))));
    this.#die(exitFault(code, signal, this.#lastWords));
  }

  #die(fault: string): void {
    if (this.#death) return;
    this.#death = { fault, isFatal: true };
    const { child } = this.#launched;
    if (child.exitCode === null && child.signalCode === null) this.#launched.kill();
    for (const stream of child.stdio) stream?.destroy();
    this.#question?.settle(this.#death);
  }
}
