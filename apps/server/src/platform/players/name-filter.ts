import { LEVELS } from "@zmeika/brains";
import { DEFAULT_NAME_SPELLINGS, MAX_NAME_LENGTH, nameShape, refusalFor } from "@zmeika/protocol";
import { isObscene } from "./is-obscene.ts";
import { areAlike, keysOf, type NameKeys } from "./name-keys.ts";

/** A check mark could be mistaken for the mark of a claimed name. */
const CHECK_MARK = /[✓✔☑✅√🗸]/u;
const SERVERS_OWN = [...DEFAULT_NAME_SPELLINGS, ...LEVELS].map(keysOf);

/** This ends a name that could not be checked because the database was away. No claimed name ends with it. */
export const UNCHECKED = "?";

/** Decides which names players may use, and which they may claim. */
export class NameFilter {
  readonly #operators: readonly NameKeys[];
  readonly #allowed: readonly RegExp[];

  /**
   * Each of the operator's words is refused anywhere in a name, in any case and in look-alike letters. A word that
   * starts with `!` is allowed instead.
   */
  constructor(words: readonly string[]) {
    this.#allowed = words
      .flatMap((word) => /^!\s*(.+)/.exec(word.normalize())?.[1] ?? [])
      .map((word) => new RegExp(word.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"), "giu"));
    this.#operators = words
      .filter((word) => !word.startsWith("!"))
      .map((word) => lettersOf(word.toLowerCase()))
      .filter(({ look_key }) => look_key !== "");
  }

  allows(name: string): boolean {
    if (name === "") return true;
    const rest = this.#allowed.reduce((text, word) => text.replace(word, " "), name);
    if (isObscene(rest) || CHECK_MARK.test(name)) return false;
    const { look_key, case_key } = lettersOf(rest);
    return !this.#operators.some(
      (word) => look_key.includes(word.look_key) || case_key.includes(word.case_key),
    );
  }

  /** Returns the clean name, or throws a `Refusal`. */
  claimable(wanted: unknown): string {
    const name = nameShape.safeParse(wanted).data ?? "";
    if (
      !/[\p{L}\p{N}]/u.test(name) ||
      !/[\p{L}\p{N}]/u.test(keysOf(name).look_key) ||
      name.endsWith(UNCHECKED)
    )
      throw refusalFor("badName", { most: MAX_NAME_LENGTH });
    if (!this.allows(name)) throw refusalFor("nameNotAllowed");
    const forms = [name, name.replace(/ \S{1,2}$/u, (end) => (/^ [\dIlO]+$/.test(end) ? "" : end))].map(
      keysOf,
    );
    if (SERVERS_OWN.some((own) => forms.some((form) => areAlike(own, form)))) throw refusalFor("nameTaken");
    return name;
  }
}

function lettersOf(text: string): NameKeys {
  const { look_key, case_key } = keysOf(text);
  const bare = (key: string): string => key.replace(/[\p{P}\p{Z}]/gu, "");
  return { look_key: bare(look_key).toLowerCase(), case_key: bare(case_key) };
}
