import { type DefaultName, isSameName, MAX_NAME_LENGTH, type Named } from "@zmeika/protocol";

/** For the server's own, by seat. */
export const BOT_NAMES = ["Boa", "Cobra", "Mamba", "Viper"] as const;

/** What to call somebody who gave no name. The number is a wish. */
export interface Fallback {
  readonly word: DefaultName;
  readonly number?: number;
}

/** The wanted name or the fallback, with the lowest number that sets it apart if it is taken. */
export function distinctName(wanted: string, { word, number }: Fallback, taken: readonly Named[]): Named {
  const unnamed = wanted === "";
  const numbered = (copy: number): string => numberedName(wanted || word, copy);
  const isNumbered = unnamed && number !== undefined;
  let name = isNumbered ? numbered(number) : wanted || word;
  for (let copy = isNumbered ? 1 : 2; taken.some((other) => isSameName(other, { name, unnamed })); copy++)
    name = numbered(copy);
  return { name, unnamed };
}

export function numberedName(name: string, copy: number): string {
  return `${Array.from(name)
    .slice(0, MAX_NAME_LENGTH - ` ${copy}`.length)
    .join("")
    .trimEnd()} ${copy}`;
}
