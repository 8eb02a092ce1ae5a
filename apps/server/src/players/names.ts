import { MAX_NAME_LENGTH } from "@zmeika/protocol";

/** The wanted name or, if that is taken, the same with a number. */
export function distinctName(wanted: string, taken: readonly string[]): string {
  let name = wanted;
  for (let copy = 2; taken.includes(name); copy++) {
    name = `${Array.from(wanted)
      .slice(0, MAX_NAME_LENGTH - ` ${copy}`.length)
      .join("")} ${copy}`;
  }
  return name;
}
