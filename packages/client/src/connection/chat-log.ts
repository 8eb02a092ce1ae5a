/** Of each kind. */
const MOST_LINES = 200;

/** Keeps the lines that have passed through a room's state, which holds only the last few. */
export class ChatLog<Line extends { readonly id: number }> {
  readonly #isNotice: (line: Line) => boolean;
  #lines: readonly Line[] = [];

  /** Notices push out only notices, so no number of them can erase what somebody said. */
  constructor(isNotice: (line: Line) => boolean = () => false) {
    this.#isNotice = isNotice;
  }

  /** Oldest first. */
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
