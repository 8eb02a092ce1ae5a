import { type PlaceName, PLACES } from "@zmeika/client";
import { choiceRow, fit, untrusted, styled } from "../draw/lines.ts";
import { hints } from "../draw/page.ts";
import { commandOf, directionOf } from "../keys.ts";
import type { Scene } from "../screen.ts";

export interface FormField {
  readonly label: string;
  readonly value: string;
  /** Changes the field to the next or the previous value. */
  change(by: 1 | -1): void;
}

export interface Form {
  readonly title: string;
  /** The fields are read for every frame, because one choice can rule out another. */
  fields(): readonly FormField[];
  submit(): void;
  cancel(): void;
}

/** Creates a field that cycles through `choices`. */
export function oneOf<Choice>(
  label: string,
  choices: readonly Choice[],
  chosen: Choice,
  nameOf: (choice: Choice) => string,
  choose: (choice: Choice) => unknown,
): FormField {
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
            choiceRow([...fit(styled(label), 25), ...fit(untrusted(value), 20)], index === row),
          ),
      ],
      footer: hints("up down choose", "left right change", "enter create", "esc back", "q quit"),
    }),
    press(key) {
      const fields = form.fields();
      const direction = directionOf(key);
      if (commandOf(key) === "ENTER") form.submit();
      else if (key === "ESCAPE") form.cancel();
      else if (direction === "up") row = Math.max(0, row - 1);
      else if (direction === "down") row = Math.min(fields.length - 1, row + 1);
      else if (direction) fields[row]?.change(direction === "right" ? 1 : -1);
    },
  };
}

/** The terminal draws no scenery, but players in a browser see it. Undefined means a random place. */
export function placeField(
  chosen: PlaceName | undefined,
  choose: (place: PlaceName | undefined) => unknown,
): FormField {
  return oneOf("Scenery in a browser", [undefined, ...PLACES], chosen, (each) => each ?? "random", choose);
}
