export const MAX_NAME_LENGTH = 20;
export const MAX_CHAT_LENGTH = 200;
export const CHAT_HISTORY = 5;

const CONTROLS = /[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu;
const INVISIBLE = /^[\p{Default_Ignorable_Code_Point} \u2800]*$/u;

/** Returns one line of plain text, without characters that could control a terminal or change the direction of text. */
export function plainText(text: string): string {
  const plain = text.replace(/\s+/gu, " ").replace(CONTROLS, "").replace(/ +/g, " ").trim().normalize();
  return INVISIBLE.test(plain) ? "" : plain;
}
