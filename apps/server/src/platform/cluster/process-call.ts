import { logger, matchMaker } from "@colyseus/core";
import { Refusal, type RefusalData, refusalFor } from "@zmeika/protocol";

const ANSWER_MS = 2000;

type CallReply<Answer> = { readonly answer: Answer } | { readonly refusal: RefusalData };

/** A question with a serial gets a reply. */
type CallMessage<Question, Answer> =
  | { readonly sender: string; readonly question: Question; readonly serial?: number }
  | { readonly serial: number; readonly reply: CallReply<Answer> };

/**
 * Wraps a function that every process has, so that any process can call it. It takes and returns plain data.
 * Colyseus's own calls are not used, because each subscribes to a new channel for its reply.
 */
export class ProcessCall<Question, Answer = void> {
  readonly #channel: string;
  readonly #handle: (question: Question) => Answer | Promise<Answer>;
  readonly #waiting = new Map<number, (reply: CallReply<Answer>) => void>();
  #serial = 0;

  constructor(name: string, handle: (question: Question) => Answer | Promise<Answer>) {
    this.#channel = `zmeika:${name}`;
    this.#handle = handle;
  }

  /** Call this when matchmaking has started. */
  async listen(): Promise<void> {
    const { presence, processId } = matchMaker;
    const receive = (message: CallMessage<Question, Answer>): void => {
      if ("reply" in message) this.#waiting.get(message.serial)?.(message.reply);
      else if (message.sender !== processId)
        void this.#answer(message.sender, message.question, message.serial);
    };
    for (const channel of [this.#channel, `${this.#channel}:${processId}`])
      await presence.subscribe(channel, receive);
  }

  /** Rejects with a `Refusal`. */
  async ask(processId: string, question: Question, withinMs = ANSWER_MS): Promise<Answer> {
    if (processId === matchMaker.processId) return this.#handle(question);
    const serial = ++this.#serial;
    let timer: NodeJS.Timeout | undefined;
    const reply = await new Promise<CallReply<Answer> | undefined>((resolve) => {
      this.#waiting.set(serial, resolve);
      // If this process was the slow one, the reply is waiting to be read.
      timer = setTimeout(() => setImmediate(resolve, undefined), withinMs);
      this.#send(processId, { sender: matchMaker.processId, question, serial });
    });
    clearTimeout(timer);
    this.#waiting.delete(serial);
    if (!reply) throw refusalFor("processSilent");
    if ("refusal" in reply) throw new Refusal(reply.refusal);
    return reply.answer;
  }

  /** Calls the function in all processes, and waits only for this process. */
  async tellAll(question: Question): Promise<void> {
    this.#send(null, { sender: matchMaker.processId, question });
    await this.#handle(question);
  }

  async #answer(sender: string, question: Question, serial: number | undefined): Promise<void> {
    let reply: CallReply<Answer>;
    try {
      reply = { answer: await this.#handle(question) };
    } catch (error) {
      if (!(error instanceof Refusal)) logger.error(`A call of ${this.#channel} failed:`, error);
      reply = { refusal: (error instanceof Refusal ? error : refusalFor("serverFailed")).toJSON() };
    }
    if (serial !== undefined) this.#send(sender, { serial, reply });
  }

  #send(processId: string | null, message: CallMessage<Question, Answer>): void {
    void matchMaker.presence.publish(processId ? `${this.#channel}:${processId}` : this.#channel, message);
  }
}
