import { plainText } from "@zmeika/client";
import { clip, lettersOf, type Line, styled, widthOf } from "../draw/lines.ts";
import { commandOf, isCharacter, type Key, LINE_BREAK } from "../keys.ts";

/** A Dialog takes over the footer and the keyboard until the user answers. */
export interface Dialog {
  readonly notice?: string;
  footer(columns: number): Line;
  /** Returns whether the dialog stays open. */
  press(key: Key): boolean;
  paste?(text: string): void;
}

/** Asks a yes-or-no question. A second Ctrl-C means yes, and steering keys are ignored. */
export function confirmation(warning: string, question: string, onYes: () => void): Dialog {
  return {
    notice: warning,
    footer: () => styled(`${question} (y/n)`, "bold"),
    press(key) {
      const isYes = commandOf(key) === "y" || key === "CTRL_C";
      if (isYes) onYes();
      return !isYes && commandOf(key) !== "n" && key !== "ESCAPE";
    },
  };
}

/** Shows a text until the player has pressed Enter. */
export function acknowledgement(notice: string, onRead: () => void): Dialog {
  return {
    notice,
    footer: () => styled("Press Enter to go on.", "bold"),
    press(key) {
      if (key === "ENTER") onRead();
      return key !== "ENTER" && key !== "ESCAPE";
    },
  };
}

/** Choices are numbered from 1. */
export function menu(label: string, choices: readonly string[], onChoice: (choice: string) => void): Dialog {
  return {
    footer: () =>
      styled(
        [label, ...choices.map((choice, index) => `${index + 1} ${choice}`), "esc cancel"].join("   "),
        "bold",
      ),
    press(key) {
      const choice = choices[Number(key) - 1];
      if (choice !== undefined) onChoice(choice);
      return choice === undefined && key !== "ESCAPE";
    },
  };
}

export function textPrompt(
  label: string,
  maxLength: number,
  onText: (text: string) => void,
  { draft = "", onCancel }: { draft?: string; onCancel?: (text: string) => unknown } = {},
): Dialog {
  let text = draft;
  const append = (more: string): void =>
    void (text = Array.from(text + more)
      .slice(0, maxLength)
      .join(""));
  return {
    footer(columns) {
      const prompt = styled(`${label} `, "bold");
      // A long line is cut at its start, because the writer needs to see the end.
      const [reversed] = clip(styled(lettersOf(text).reverse().join("")), columns - widthOf(prompt) - 1);
      const end = lettersOf(reversed?.text ?? "").reverse();
      return [...prompt, ...styled(`${end.join("")}_`)];
    },
    paste: (pasted) => append(plainText(pasted)),
    press(key) {
      if (key === "ENTER") onText(text.trim());
      else if (key === "BACKSPACE") text = lettersOf(text).slice(0, -1).join("");
      else if (key === "CTRL_U") text = "";
      else if (key === "ESCAPE") onCancel?.(text);
      else if (key === LINE_BREAK) append(" ");
      else if (isCharacter(key)) append(key);
      return key !== "ENTER" && key !== "ESCAPE";
    },
  };
}
