import { choiceRow, fit, foreign, styled } from "../draw/lines.ts";
import { hints } from "../draw/page.ts";
import { commandOf, directionOf } from "../keys.ts";
import type { Scene } from "../screen.ts";

export interface Field {
  readonly label: string;
  readonly value: string;
  /** To the next value, or the one before. */
  change(by: 1 | -1): void;
}

export interface Form {
  readonly title: string;
  /** Asked anew each time, since one choice can rule out another. */
  fields(): readonly Field[];
  submit(): void;
  cancel(): void;
}

/** A field that goes round `choices`. */
export function oneOf<Choice>(
  label: string,
  choices: readonly Choice[],
  chosen: Choice,
  nameOf: (choice: Choice) => string,
  choose: (choice: Choice) => unknown,
): Field {
  return {
    label,
    value: nameOf(chosen),
    change: (by) => void choose(choices.at((choices.indexOf(chosen) + by) % choices.length) as Choice),
  };
}

export function formScene(form: Form): Scene {
  let row = 0;
  return {
    page: () => ({
      main: [
        styled(form.title, "bold", "green"),
        [],
        ...form
          .fields()
          .map(({ label, value }, index) =>
            choiceRow([...fit(styled(label), 25), ...fit(foreign(value), 20)], index === row),
          ),
      ],
      footer: hints("up down choose", "left right change", "enter create", "esc list", "q quit"),
    }),
    press(key) {
      const [fields, direction] = [form.fields(), directionOf(key)];
      if (commandOf(key) === "ENTER") form.submit();
      else if (key === "ESCAPE") form.cancel();
      else if (direction === "up") row = Math.max(0, row - 1);
      else if (direction === "down") row = Math.min(fields.length - 1, row + 1);
      else if (direction) fields[row]?.change(direction === "right" ? 1 : -1);
    },
  };
}
