/** Looks random but is not, so that a seeded match repeats. */
export function scramble(value: number): number {
  const mixed = Math.imul(value ^ (value >>> 3), 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 16;
}
