/** A brain may print this many characters in a tick, which is enough for a picture of the largest field. */
const MOST_A_TICK = 16 * 1024;

/** A PrintAllowance passes on what a brain prints, up to a limit for each question. */
export class PrintAllowance {
  readonly #print: (text: string) => void;
  #left = MOST_A_TICK;

  constructor(print: (text: string) => void) {
    this.#print = print;
  }

  renew(): void {
    this.#left = MOST_A_TICK;
  }

  print(text: string): void {
    if (this.#left < 0 || text === "") return;
    this.#print(
      text.length > this.#left
        ? `${text.slice(0, this.#left)}\n[The rest of this tick's output is cut.]\n`
        : text,
    );
    this.#left -= text.length;
  }
}
