/** Looks random but is not, so that a seeded match repeats. */
export function scramble(value: number): number {
  const mixed = Math.imul(value ^ (value >>> 3), 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 16;
}

/** A number from 0 up to 1. Without a seed it is drawn afresh, since a rival could search for the seed that fits our moves. */
export function draw(seed: number | null, key: number): number {
  return seed === null ? Math.random() : scramble(seed + key) / 0x10000;
}
