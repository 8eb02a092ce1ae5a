import { type Frame, openFrame } from "./frame.ts";
import { runtimeFiles } from "./runtimes.ts";

/** Starting a thread takes longer than a game, and a thread that has played before thinks faster. */
const MOST_SPARE = 4;
const spare: Thread[] = [];

/**
 * A Thread runs the project's own code: the rules and the levels. It has a frame like a bot's, because Chromium keeps
 * such frames in a process of their own, and a message between two processes costs more than a move.
 */
export class Thread {
  readonly port: MessagePort;
  onerror: (() => void) | null = null;
  readonly #frame: Promise<Frame>;

  constructor() {
    const channel = new MessageChannel();
    this.port = channel.port1;
    this.#frame = runtimeFiles("games").then(([script = new Blob()]) => openFrame(script, channel));
    this.#frame.catch(() => this.onerror?.());
  }

  terminate(): void {
    this.port.close();
    this.#frame.then(
      (frame) => frame.remove(),
      () => undefined,
    );
  }
}

export function takeThread(): Thread {
  return spare.pop() ?? new Thread();
}

export function giveBack(thread: Thread): void {
  thread.port.onmessage = thread.onerror = null;
  if (spare.length < MOST_SPARE) spare.push(thread);
  else thread.terminate();
}
