import { plainText } from "@zmeika/client";
import { clip, lettersOf, type Line, styled, widthOf } from "../draw/lines.ts";
import { commandOf, isCharacter, type Key, LINE_BREAK } from "../keys.ts";

/** Takes the footer and the keys until it is answered. */
export interface Dialog {
  readonly notice?: string;
  footer(columns: number): Line;
  /** Returns whether it stays open. */
  press(key: Key): boolean;
  paste?(text: string): void;
}

/** A second Ctrl-C is a yes, and steering is no answer at all. */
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
      // The end of a long line is what the writer needs to see.
      const [reversed] = clip(styled(lettersOf(text).reverse().join("")), columns - widthOf(prompt) - 1);
      return [
        ...prompt,
        ...styled(
          `${lettersOf(reversed?.text ?? "")
            .reverse()
            .join("")}_`,
        ),
      ];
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
