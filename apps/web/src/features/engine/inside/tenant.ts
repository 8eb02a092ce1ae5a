import { type Answer, faultText, PrintAllowance, repliedAnswer, textOf } from "@zmeika/runner";
import type { Reply, Request } from "../messages.ts";
import { Ended, type Interpreter, type Outside } from "./interpreter.ts";

/** Printed text is sent this often while a bot thinks, so that a bot that hangs is still heard. */
const FLUSH_MS = 20;
/** The bot is stopped a little after its driver has given up, so that it counts as hung, and not as ended. */
const OVERTIME_MS = 50;

/** A Tenant answers the questions to one bot. */
export class Tenant implements Outside {
  readonly #interpreter: Interpreter;
  readonly #send: (reply: Reply) => void;
  readonly #remarks = new PrintAllowance((text) => (this.#printed += text));
  #printed = "";
  #id = 0;
  #deadline = 0;
  #flushedAt = 0;
  #wasOverdue = false;
  #end: Answer | undefined;

  constructor(interpreter: Interpreter, send: (reply: Reply) => void) {
    this.#interpreter = interpreter;
    this.#send = send;
  }

  print(text: string): void {
    this.#remarks.print(text);
  }

  isOverdue(): boolean {
    const now = performance.now();
    if (this.#printed !== "" && now > this.#flushedAt + FLUSH_MS) this.#flush();
    return (this.#wasOverdue ||= now > this.#deadline);
  }

  async answer(request: Request): Promise<void> {
    this.#id = request.id;
    this.#flushedAt = performance.now();
    this.#deadline = this.#flushedAt + request.patienceMs + OVERTIME_MS;
    this.#remarks.renew();
    let answer: Answer | undefined;
    try {
      answer = this.#end ?? (await this.#think(request));
    } catch (error) {
      answer = this.#end = { fault: faultOf(error), isFatal: true };
    }
    if (this.#wasOverdue) answer = this.#end = { fault: faultText("overdue"), isFatal: true };
    this.#flush(answer);
  }

  async #think(request: Request): Promise<Answer | undefined> {
    if (request.kind === "ping") return {};
    if (request.kind === "load") {
      const fault = await this.#interpreter.load(request.code, request.seed);
      return fault === null ? {} : { fault };
    }
    const began = performance.now();
    const reply = this.#interpreter.move(request.view);
    return reply ? { ...repliedAnswer(reply, request.mode), ms: performance.now() - began } : undefined;
  }

  #flush(answer?: Answer): void {
    this.#send({ id: this.#id, printed: this.#printed, answer });
    this.#printed = "";
    this.#flushedAt = performance.now();
  }
}

function faultOf(error: unknown): string {
  if (error instanceof Ended) return error.message;
  // Firefox has its own name for a full stack.
  const isTooDeep = /call stack|too much recursion/.test(textOf(error));
  return isTooDeep ? faultText("tooDeep") : `it broke its interpreter: ${textOf(error)}`;
}
