import { emitKeypressEvents, type Interface, type Key as Keypress } from "node:readline";
import type { Readable } from "node:stream";
import { isCharacter, type Key, LINE_BREAK } from "./keys.ts";

/** An Escape waits this long for the rest of an arrow key's bytes, which a slow connection may deliver separately. */
const ESCAPE_MS = 250;
/** A paste without an end marker ends after this much silence. */
const PASTE_MS = 1000;
/** This limit is far above the length that any prompt accepts. */
const LONGEST_PASTE = 4096;

/** These codes turn the terminal's bracketed paste mode on and off. */
export const MARK_PASTES = { on: "\x1b[?2004h", off: "\x1b[?2004l" };

export interface InputListener {
  press(key: Key): void;
  paste(text: string): void;
}

/** Turns a terminal's bytes into keys and pastes. It returns a function that stops the reading. */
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
  const press = (key: Key | null): void => {
    // All the keys of one read arrive before the flush runs.
    if (key !== null && burst.push(key) === 1) queueMicrotask(flush);
  };
  let pasteTimer: NodeJS.Timeout | undefined;
  const endPaste = (): void => {
    clearTimeout(pasteTimer);
    flush();
    if (pasted !== null) listener.paste(pasted);
    pasted = null;
  };
  // Alt and a key arrive in one read. So an Escape at the end of the previous read was a separate key press.
  let followsEscape = false;
  let endsInEscape = false;
  const onData = (bytes: Buffer): void =>
    void ([followsEscape, endsInEscape] = [endsInEscape, bytes.at(-1) === 0x1b]);

  const onKeypress = (_: unknown, keypress: Keypress): void => {
    const { name, sequence = "", meta } = keypress;
    if (name === "paste-start") [pasted, pasteTimer] = ["", setTimeout(endPaste, PASTE_MS).unref()];
    else if (name === "paste-end") endPaste();
    else if (pasted !== null) {
      pasteTimer?.refresh();
      if (pasted.length < LONGEST_PASTE) pasted += sequence;
    } else if (followsEscape && sequence.length > 1 && (meta || sequence.startsWith("\x1b\x1b"))) {
      press("ESCAPE");
      press(keyOf({ ...keypress, meta: false, sequence: sequence.slice(1) }));
    } else press(keyOf(keypress));
  };
  input.on("data", onData);
  emitKeypressEvents(input, { escapeCodeTimeout: ESCAPE_MS } as unknown as Interface);
  input.on("keypress", onKeypress);
  return () => void input.off("keypress", onKeypress).off("data", onData);
}

function keyOf({ sequence = "", name = "", ctrl, meta }: Keypress): Key | null {
  if (isCharacter(sequence)) return sequence;
  if (name === "return" || name === "enter") return "ENTER";
  if (ctrl && name.length === 1) return `CTRL_${name.toUpperCase()}`;
  // A letter with Alt is ignored.
  return name.length > 1 && (!meta || name === "escape") ? name.toUpperCase() : null;
}
