/** The alphabet has no I, L, O or U, because people mistake them for 1, 0 and V in handwriting. */
const ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const LENGTH = 12;

/** These letters are read as the sign that they look like. The Cyrillic ones come from a Russian keyboard. */
const MISREAD = "ILOUАВСЕНКМОРТХУЗ";
const MEANT = "110VABCEHKM0PTXY3";

/** Creates a code such as `K7M2-XQ4P-9TBA`, which has 60 random bits. */
export function newRecoveryCode(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(LENGTH));
  return grouped(Array.from(bytes, (byte) => ALPHABET.charAt(byte % ALPHABET.length)));
}

/** Reads a code as a person types it, in any case and with any separators. Returns null if the text is not a code. */
export function recoveryCodeIn(text: string): string | null {
  const typed =
    text
      .normalize("NFKC")
      .toUpperCase()
      .match(/[\p{L}\p{N}]/gu) ?? [];
  const signs = typed.map((sign) => MEANT[MISREAD.indexOf(sign)] ?? sign);
  return signs.length === LENGTH && signs.every((sign) => ALPHABET.includes(sign)) ? grouped(signs) : null;
}

function grouped(signs: readonly string[]): string {
  return signs.join("").replace(/.{4}(?!$)/g, "$&-");
}
