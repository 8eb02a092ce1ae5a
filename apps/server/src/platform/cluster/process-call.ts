import { matchMaker, requestFromIPC, subscribeIPC } from "@colyseus/core";
import { Refusal, type RefusalData, refusalFor } from "@zmeika/protocol";

type CallReply<Answer> = { readonly answer: Answer } | { readonly refusal: RefusalData };

/** Wraps a function that every process has, so that any process can call it. It takes and returns plain data. */
export class ProcessCall<Question, Answer = void> {
  readonly #channel: string;
  readonly #handle: (question: Question) => Answer | Promise<Answer>;

  constructor(name: string, handle: (question: Question) => Answer | Promise<Answer>) {
    this.#channel = `zmeika:${name}`;
    this.#handle = handle;
  }

  /** Call this when matchmaking has started. */
  async listen(): Promise<void> {
    const { presence, processId } = matchMaker;
    await subscribeIPC(presence, `${this.#channel}:${processId}`, (_method, [question]) =>
      this.#reply(question as Question),
    );
    await presence.subscribe(this.#channel, ([sender, question]: [string, Question]) => {
      if (sender !== processId) this.#reply(question).catch(() => undefined);
    });
  }

  /** Rejects with a `Refusal`. */
  async ask(processId: string, question: Question, withinMs?: number): Promise<Answer> {
    if (processId === matchMaker.processId) return this.#handle(question);
    const reply = await requestFromIPC<CallReply<Answer>>(
      matchMaker.presence,
      `${this.#channel}:${processId}`,
      "",
      [question],
      withinMs,
    ).catch(() => {
      throw refusalFor("processSilent");
    });
    if ("answer" in reply) return reply.answer;
    throw new Refusal(reply.refusal);
  }

  /** Calls the function in all processes, and waits only for this process. */
  async tellAll(question: Question): Promise<void> {
    void matchMaker.presence.publish(this.#channel, [matchMaker.processId, question]);
    await this.#handle(question);
  }

  async #reply(question: Question): Promise<CallReply<Answer>> {
    try {
      return { answer: await this.#handle(question) };
    } catch (error) {
      if (error instanceof Refusal) return { refusal: error.toJSON() };
      throw error;
    }
  }
}
