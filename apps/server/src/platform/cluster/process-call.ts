import { matchMaker, requestFromIPC, subscribeIPC } from "@colyseus/core";
import { Refusal, type RefusalData, refusalFor } from "@zmeika/protocol";

type Reply<Answer> = { readonly answer: Answer } | { readonly refusal: RefusalData };

/** A function that each process has, and that any of them can call. It takes and gives plain data. */
export class ProcessCall<Question, Answer = void> {
  readonly #channel: string;
  readonly #handle: (question: Question) => Answer | Promise<Answer>;

  constructor(name: string, handle: (question: Question) => Answer | Promise<Answer>) {
    this.#channel = `zmeika:${name}`;
    this.#handle = handle;
  }

  /** Call it once matchmaking is up. */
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
  async ask(processId: string, question: Question): Promise<Answer> {
    if (processId === matchMaker.processId) return this.#handle(question);
    const reply = await requestFromIPC<Reply<Answer>>(
      matchMaker.presence,
      `${this.#channel}:${processId}`,
      "",
      [question],
    ).catch(() => {
      throw refusalFor("processSilent");
    });
    if ("answer" in reply) return reply.answer;
    throw new Refusal(reply.refusal);
  }

  /** Resolves once this process has handled it. The others are not waited for. */
  async tellAll(question: Question): Promise<void> {
    void matchMaker.presence.publish(this.#channel, [matchMaker.processId, question]);
    await this.#handle(question);
  }

  async #reply(question: Question): Promise<Reply<Answer>> {
    try {
      return { answer: await this.#handle(question) };
    } catch (error) {
      if (error instanceof Refusal) return { refusal: error.toJSON() };
      throw error;
    }
  }
}
