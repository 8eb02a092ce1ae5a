// The database holds these keys, so any change of the folding needs a new migration, even an empty one. The migration
// works out the stored keys again, and stops older servers from storing old keys.
import { remove } from "confusables";
import unhomoglyph from "unhomoglyph";

/**
 * Two names count as the same if either of their keys is equal. One key is not enough: I looks like l and is the
 * capital of i, but i and l are different letters.
 */
export interface NameKeys {
  /** This says how the name looks as it is written. */
  readonly look_key: string;
  /** This says how the name looks in capitals. */
  readonly case_key: string;
}

/** People leave out the marks of these scripts. In others, such as Devanagari or Thai, a mark is a letter of the name. */
const OPTIONAL_MARKS =
  /(?<=[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Common}])\p{M}+|[\u0300-\u036f]/gu;
/** The Arabic tatweel only makes a word longer, and the empty Braille cell shows nothing. */
const UNSEEN = /[\p{Default_Ignorable_Code_Point}\u0640\u2800]/gu;
/** Unicode's table would merge letters that readers tell apart, such as m and rn, Б and В, ן and ו, or ด and ต. */
const FOLDED_LETTERS = /[^mбджийлфцчшщъыэюя\u05df\u0626\u0e01-\u0e2e]+/giu;

export function keysOf(name: string): NameKeys {
  // Many people write the last letter of an Arabic name such as Fatima without its dots.
  const plain = name.normalize("NFKC").replace(UNSEEN, "").replaceAll("\u0629", "\u0647");
  return {
    // L stays a capital, so that Ian, which looks like lan, is not Lan.
    look_key: skeletonOf(plain).replace(/[^L]+/g, (part) => part.toLowerCase()),
    // Among capitals, an upright stroke is an I.
    case_key: skeletonOf(plain.toUpperCase()).replaceAll("l", "I").toLowerCase(),
  };
}

/** Unicode's table of look-alikes covers all scripts. The second library adds decorated Latin letters, such as ᴀ and 🅰. */
function skeletonOf(text: string): string {
  return text
    .replace(OPTIONAL_MARKS, "")
    .replace(FOLDED_LETTERS, (part) =>
      unhomoglyph(part.normalize("NFD").replace(OPTIONAL_MARKS, "").normalize())
        .replace(/[\p{sc=Latin}\p{So}]+/gu, (letters) => remove(letters).replaceAll("I", "l"))
        .replace(/[\u0300-\u036f]/g, ""),
    )
    .replace(/ +/g, " ")
    .trim();
}
