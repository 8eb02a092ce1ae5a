import {
  type Answer,
  type AnyView,
  type BrainInstance,
  disguised,
  type Fault,
  type GameTerms,
  faultText,
  orderIn,
  type PythonReply,
  repliedAnswer,
  TOO_LATE,
} from "@zmeika/runner";
import { REPLY_MARK } from "../brains/python-host.ts";
import { BrainProcess } from "./process/brain-process.ts";
import type { Program } from "./process/launch.ts";

/** A program may print this many characters for each question. */
const MOST_OUTPUT = 256 * 1024;
const LONGEST_QUOTE = 60;
/** This matches a word such as `None` or `north`. On the last line of a tick, it was probably meant as the answer. */
const ONE_WORD = /^"?\p{L}+"?$/u;
/** Pascal's unit `crt` prints such codes before the first answer. */
// oxlint-disable-next-line no-control-regex
const TERMINAL_CODE = /\x1b\[[\d;?]*[a-z]/gi;
/** This splits a line such as `board: up` into a prompt and an order. */
const PROMPTED = /^(.*?)((?:(?:up|down|left|right) +)?strike|up|down|left|right|wait)$/is;

/** A program reads one view from each line, and prints its answer on a line. Its other lines count as remarks. */
export class ProgramInstance implements BrainInstance {
  readonly startupMs: number;
  readonly process: BrainProcess;
  #mode: AnyView["mode"] | undefined;
  /** This is null for the first question, whose time would include the program's start. */
  #askedAt: number | null = null;
  #partLine = "";
  #lastRemark = "";
  #read = 0;
  #hasAnswered = false;
  /** This is set once it is clear that the program's answers follow a prompt. */
  #prompt: string | undefined;

  constructor(program: Program, startupMs: number, terms: GameTerms) {
    this.startupMs = startupMs;
    this.process = new BrainProcess("program", program, {
      ...terms,
      seed: terms.seed === undefined ? undefined : disguised(terms.seed),
    });
    for (const output of this.process.outputs)
      output.setEncoding("utf8").on("data", (text: string) => this.#readOutput(text));
  }

  ask(view: AnyView): Promise<Answer> {
    const { stdin } = this.process.child;
    if (stdin.writableLength > 0) this.process.end("it answers without reading the views");
    this.#askedAt = this.#mode ? performance.now() : null;
    this.#mode = view.mode;
    this.#lastRemark = "";
    this.#read = 0;
    return this.process.ask(() => stdin.write(`${JSON.stringify(view)}\n`));
  }

  lateness(): Fault {
    return silenceFault(this.#lastRemark, this.#partLine.trim(), this.#hasAnswered);
  }

  /**
   * A program cannot continue, because its late answer would be taken for the answer to the next question. But a
   * program that is still silent after `board: up` has answered already, and waits for the next view.
   */
  giveUp(): Promise<boolean> {
    const prompt = this.#hasAnswered ? undefined : promptIn(this.#lastRemark, this.#partLine.trim());
    this.#prompt = prompt;
    return Promise.resolve(prompt !== undefined);
  }

  stop(): void {
    this.process.end("it was stopped");
  }

  #readOutput(text: string): void {
    const lines = (this.#partLine + text).split("\n");
    this.#partLine = lines.pop() ?? "";
    if (Math.max((this.#read += text.length), this.#partLine.length) > MOST_OUTPUT)
      this.process.end("it printed too much to its standard output");
    for (const line of lines) if (!this.process.hasEnded) this.#readLine(line);
  }

  #readLine(line: string): void {
    const [, before = "", order = ""] =
      (this.#prompt === undefined ? null : PROMPTED.exec(line.trim())) ?? [];
    const isPrompted = shapeOf(before) === this.#prompt;
    const answer = answerIn(isPrompted ? order : line, this.#mode ?? "match");
    if (!answer) {
      this.#lastRemark = line.trim() || this.#lastRemark;
      this.process.remarks.print(`${line}\n`);
      return;
    }
    // If no line held the prompt, then the program was only slow, and this answer belongs to an earlier view.
    if (this.#prompt !== undefined && !isPrompted && !this.#lastRemark) this.process.end(TOO_LATE.fault);
    this.#hasAnswered = true;
    const timed =
      this.#askedAt === null || "fault" in answer
        ? answer
        : { ...answer, ms: performance.now() - this.#askedAt };
    if (!this.process.answer(timed)) this.process.end("it printed a direction without being asked");
  }
}

/** Returns null if the line is a remark. */
export function answerIn(line: string, mode: AnyView["mode"]): Answer | null {
  // A Python bot may have left a line unended while it loaded.
  const [, replyText] = line.split(new RegExp(`${REPLY_MARK}(.*)`));
  if (replyText === undefined)
    return orderIn(
      line
        .replace(TERMINAL_CODE, "")
        .trim()
        .replace(/^"(.*)"$/, "$1")
        .toLowerCase(),
      mode,
    );
  try {
    return repliedAnswer(JSON.parse(replyText) as PythonReply, mode);
  } catch {
    return null;
  }
}

/** Explains why a program has not answered, from the last line that it ended and the text after that line. */
export function silenceFault(last: string, unended: string, hasAnswered: boolean): Fault {
  const quote = (text: string): string => JSON.stringify(text.slice(0, LONGEST_QUOTE));
  // A program that has answered before knows how to, so its line is only a remark.
  if (!hasAnswered && promptIn(last, unended) !== undefined)
    return {
      fault: `it printed a prompt or other text before its answer: ${quote(last)}; print the direction alone on its line`,
    };
  if (unended)
    return {
      ...TOO_LATE,
      fault: `it gave no direction in time; it has not ended the line ${quote(unended)}`,
    };
  if (ONE_WORD.test(last)) return { fault: faultText("notDirection", quote(last)), isFatal: true };
  return last
    ? { ...TOO_LATE, fault: `it gave no direction in time; its last line was ${quote(last)}` }
    : TOO_LATE;
}

/** A prompt ends in punctuation, or is printed again for the next view. */
function promptIn(last: string, unended: string): string | undefined {
  const prompt = shapeOf(PROMPTED.exec(last)?.[1] ?? "");
  return /\P{L}$/u.test(prompt) || (prompt !== "" && prompt === shapeOf(unended)) ? prompt : undefined;
}

/** A prompt may count the moves. */
function shapeOf(prompt: string): string {
  return prompt.trim().replace(/\d+/g, "0");
}
