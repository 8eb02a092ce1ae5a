import { type BotCode, MAX_CODE_BYTES } from "@zmeika/client";
import {
  type Answer,
  type AnyView,
  type BrainInstance,
  checkedAnswer,
  faultText,
  type GameTerms,
  LOAD_SECONDS,
  PrintAllowance,
  within,
} from "@zmeika/runner";
import type { Lease, Question, Reply, Request } from "./messages.ts";

export type Landlord = (bot: BotCode) => Promise<Lease>;

const PING_MS = 100;
const STOPPED: Answer = { fault: "it was stopped", isFatal: true };

/** A SandboxInstance is one run of a bot's code in a sandbox. It trusts nothing that the sandbox says. */
export class SandboxInstance implements BrainInstance {
  readonly #loading: Promise<string | null>;
  readonly #remarks: PrintAllowance;
  #lease: Lease | undefined;
  #isStopped = false;
  #hasHung = false;
  #id = 0;
  #mode: AnyView["mode"] | undefined;
  #settle: ((answer: Answer) => void) | undefined;

  constructor(landlord: Landlord, bot: BotCode, { seed, print }: GameTerms) {
    this.#remarks = new PrintAllowance(print);
    this.#loading = this.#load(landlord, bot, seed);
  }

  loaded(): Promise<string | null> {
    return this.#loading;
  }

  ask(view: AnyView, patienceMs: number): Promise<Answer> {
    return this.#send({ kind: "move", view: JSON.stringify(view), mode: view.mode, patienceMs });
  }

  /** A module that only has a stuck promise keeps its memory. */
  async giveUp(): Promise<boolean> {
    const answer = await within(PING_MS, this.#send({ kind: "ping", patienceMs: PING_MS }));
    this.#hasHung = answer === undefined;
    return answer !== undefined && !("fault" in answer);
  }

  stop(): void {
    this.#isStopped = true;
    this.#lease?.port.close();
    this.#lease?.release(this.#hasHung);
    this.#lease = undefined;
    this.#settle?.(STOPPED);
  }

  async #load(landlord: Landlord, bot: BotCode, seed: number | undefined): Promise<string | null> {
    if (new Blob([bot.code]).size > MAX_CODE_BYTES) return faultText("large", MAX_CODE_BYTES / 1024);
    try {
      this.#lease = await landlord(bot);
    } catch (error) {
      return faultText("noSandbox", (error as Error).message);
    }
    this.#lease.port.onmessage = ({ data }: MessageEvent<Reply | null>) => this.#hear(data);
    if (this.#isStopped) this.stop();
    const patienceMs = LOAD_SECONDS * 1000;
    const answer = await within(patienceMs, this.#send({ kind: "load", code: bot.code, seed, patienceMs }));
    this.#hasHung = answer === undefined;
    if (!answer) return faultText("slowStart", LOAD_SECONDS);
    return "fault" in answer ? answer.fault : null;
  }

  #send(question: Question): Promise<Answer> {
    if (!this.#lease) return Promise.resolve(STOPPED);
    this.#mode = question.kind === "move" ? question.mode : undefined;
    this.#remarks.renew();
    this.#lease.port.postMessage({ ...question, id: ++this.#id } satisfies Request);
    return new Promise((resolve) => (this.#settle = resolve));
  }

  #hear(reply: Reply | null): void {
    if (typeof reply?.printed === "string") this.#remarks.print(reply.printed);
    if (reply?.id !== this.#id || !reply.answer) return;
    const said: Record<string, unknown> = { ...reply.answer };
    const answer = checkedAnswer(said, this.#mode);
    this.#settle?.("fault" in answer && said.isFatal === true ? { ...answer, isFatal: true } : answer);
  }
}
