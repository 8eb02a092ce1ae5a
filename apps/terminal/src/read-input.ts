import { emitKeypressEvents, type Interface, type Key as Keypress } from "node:readline";
import type { Readable } from "node:stream";
import { isCharacter, type Key, LINE_BREAK } from "./keys.ts";

/** How long an Escape waits for the rest of an arrow key, which a slow line may deliver apart. */
const ESCAPE_MS = 250;
/** Far more than any prompt takes. */
const LONGEST_PASTE = 4096;

/** Asks the terminal to mark what is pasted, and to stop doing so. */
export const MARK_PASTES = { on: "\x1b[?2004h", off: "\x1b[?2004l" };

export interface InputListener {
  press(key: Key): void;
  paste(text: string): void;
}

/** Turns a terminal's bytes into keys and pastes. Returns its teardown. */
export function readInput(input: Readable, listener: InputListener): () => void {
  let pasted: string | null = null;
  let burst: Key[] = [];
  const flush = (): void => {
    const keys = burst;
    burst = [];
    keys.forEach((key, index) => {
      const isInText = key === "ENTER" && keys.slice(index + 1).some(isCharacter);
      listener.press(isInText ? LINE_BREAK : key);
    });
  };
  const onKeypress = (_: unknown, keypress: Keypress): void => {
    if (keypress.name === "paste-start") pasted = "";
    else if (keypress.name === "paste-end") {
      flush();
      listener.paste(pasted ?? "");
      pasted = null;
    } else if (pasted !== null && keyOf(keypress) !== "CTRL_C") {
      if (pasted.length < LONGEST_PASTE) pasted += keypress.sequence ?? "";
    } else {
      pasted = null;
      const key = keyOf(keypress);
      // The keys of one read all come before this.
      if (key !== null && burst.push(key) === 1) queueMicrotask(flush);
    }
  };
  emitKeypressEvents(input, { escapeCodeTimeout: ESCAPE_MS } as unknown as Interface);
  input.on("keypress", onKeypress);
  return () => void input.off("keypress", onKeypress);
}

function keyOf({ sequence = "", name = "", ctrl, meta }: Keypress): Key | null {
  if (isCharacter(sequence)) return sequence;
  if (name === "return" || name === "enter") return "ENTER";
  if (ctrl && name.length === 1) return `CTRL_${name.toUpperCase()}`;
  // With Alt, a letter means nothing here.
  return name.length > 1 && (!meta || name === "escape") ? name.toUpperCase() : null;
}
