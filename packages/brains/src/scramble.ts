/** Hashes a number. The result looks random, but a seeded match can still be repeated. */
export function scramble(value: number): number {
  const mixed = Math.imul(value ^ (value >>> 3), 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 16;
}

/**
 * Returns a number from 0 up to 1. Without a seed it is truly random, because a rival could find a seed from our
 * moves.
 */
export function draw(seed: number | null, key: number): number {
  return seed === null ? Math.random() : scramble(seed + key) / 0x10000;
}
