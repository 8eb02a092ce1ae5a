import type { Why } from "@zmeika/client";
import type { en } from "./en.ts";

export type Translated<Source, Plural> = Source extends string
  ? string
  : Source extends { other: string }
    ? Plural
    : { readonly [Key in keyof Source]: Translated<Source[Key], Plural> };

/**
 * A catalogue has every English key. `Form` lists the plural forms that the language uses for whole numbers. A refusal
 * may have plural forms in one language and none in another.
 */
export type Translation<Form extends Intl.LDMLPluralRule> = Translated<
  Omit<typeof en, "refusal">,
  Record<Form, string>
> & { readonly refusal: Readonly<Record<Why, string | Record<Form, string>>> };
