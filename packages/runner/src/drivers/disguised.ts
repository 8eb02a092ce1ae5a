import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

/** A page on plain HTTP has no `crypto.subtle`, so a library does the hashing. */
export function sha256Of(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)));
}

/** A seat's seed is derived from the game's seed, which would let a brain predict every apple. */
export function disguised(seed: number): number {
  return parseInt(sha256Of(String(seed)).slice(0, 8), 16) >>> 1;
}
