export const MAX_NAME_LENGTH = 20;

const CONTROLS = /[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu;

/** One line of plain text, which can steer neither a terminal nor the direction of the text round it. */
export function plainText(text: string): string {
  return text.replace(/\s+/gu, " ").replace(CONTROLS, "").replace(/ +/g, " ").trim().normalize();
}
