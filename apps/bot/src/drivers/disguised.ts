import { createHash } from "node:crypto";

/** A seat's seed is derived from the game's seed, which would let a brain predict every apple. */
export function disguised(seed: number): number {
  return createHash("sha256").update(String(seed)).digest().readUInt32BE() >>> 1;
}
