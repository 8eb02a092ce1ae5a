import { writeFileSync } from "node:fs";

/** Saves a replay in the current folder under an unused name, and returns a message for the player. */
export function saveReplay(text: string): string {
  for (let copy = 1; ; copy++) {
    const file = `match-${copy}.zmeika`;
    try {
      writeFileSync(file, text, { flag: "wx" });
      return `Saved as ${file}.`;
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      if (code !== "EEXIST") return `The replay could not be saved: ${message}`;
    }
  }
}
