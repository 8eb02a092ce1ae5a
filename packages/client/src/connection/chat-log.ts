/** The log keeps this many chat lines, and the same number of notices. */
const MOST_LINES = 200;

/** A ChatLog collects the lines of a room's chat, because the room's state holds only the last few. */
export class ChatLog<Line extends { readonly id: number }> {
  readonly #isNotice: (line: Line) => boolean;
  #lines: readonly Line[] = [];

  /** Notices push out only older notices, so they can never erase what a player said. */
  constructor(isNotice: (line: Line) => boolean = () => false) {
    this.#isNotice = isNotice;
  }

  /** The oldest line comes first. */
  get lines(): readonly Line[] {
    return this.#lines;
  }

  take(latest: readonly Line[]): void {
    for (const line of latest) {
      if (line.id <= (this.#lines.at(-1)?.id ?? 0)) continue;
      const alike = this.#lines.filter((other) => this.#isNotice(other) === this.#isNotice(line));
      const dropped = alike.at(-MOST_LINES);
      this.#lines = [...this.#lines.filter((other) => other !== dropped), line];
    }
  }
}
