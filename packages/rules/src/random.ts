import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

export interface Random {
  /** Returns a whole number from 0 up to, but not including, `count`. */
  below(count: number): number;
  pick<Item>(items: readonly Item[]): Item;
}

export function seededRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Similar seeds give similar first numbers unless the generator's state is mixed.
  generator.jump();
  return randomFrom((count) => uniformInt(generator, 0, count - 1));
}

export function randomFrom(below: Random["below"]): Random {
  return { below, pick: <Item>(items: readonly Item[]) => items[below(items.length)] as Item };
}
