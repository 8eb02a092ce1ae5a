import type { Terminal } from "terminal-kit";
import { clip, type Line, type Size, widthOf } from "./draw/lines.ts";

/** A Painter overwrites only the rows that changed, in one write, so that the screen does not flicker. */
export class Painter {
  readonly #terminal: Terminal;
  readonly #inColour = !process.env.NO_COLOR;
  #shown: string[] = [];

  constructor(terminal: Terminal) {
    this.#terminal = terminal;
  }

  /** Makes the next paint draw every row, which is needed after a resize. */
  forget(): void {
    this.#shown = [];
  }

  paint(lines: readonly Line[], { columns }: Size): void {
    process.stdout.cork();
    for (const [row, line] of lines.entries()) {
      const fingerprint = JSON.stringify(line);
      if (this.#shown[row] === fingerprint) continue;
      this.#shown[row] = fingerprint;
      const visible = clip(line, columns);
      this.#terminal.moveTo(1, row + 1);
      this.#write(visible);
      // On a full row, erasing would remove the last character.
      if (widthOf(visible) < columns) this.#terminal.eraseLineAfter();
    }
    process.stdout.uncork();
  }

  #write(line: Line): void {
    let current = "";
    for (const { text, styles } of line) {
      if (this.#inColour && styles.join() !== current) {
        current = styles.join();
        this.#terminal.styleReset();
        for (const style of styles) this.#terminal[style]();
      }
      // The text bypasses terminal-kit, which would read `^` and `%` as markup.
      process.stdout.write(text);
    }
    if (current !== "") this.#terminal.styleReset();
  }
}
