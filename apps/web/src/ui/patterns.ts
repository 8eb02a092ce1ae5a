import type { Pattern } from "@zmeika/client";

/**
 * A snake's marks are SVG paths for its skin and its swatch. They repeat every 256 units towards the tail, and y goes
 * from the belly over the back, at 128, to the belly.
 */
export interface Marks {
  readonly dark: string;
  /**
   * The pale marks lie over the dark ones. They never form an unbroken line, because that line marks the player's own
   * snake.
   */
  readonly pale: string;
}

/** Returns `count` copies along the back, and one more at each end for the parts that overlap the edge. */
function along(count: number, outline: (x: number, side: number) => string): string {
  return Array.from({ length: count + 2 }, (_, index) =>
    outline(((index - 0.5) * 256) / count, index % 2 ? -1 : 1),
  ).join("");
}

const diamond =
  (reach: number) =>
  (x: number): string =>
    `M${x - reach} 128L${x} ${128 - 0.65 * reach}L${x + reach} 128L${x} ${128 + 0.65 * reach}Z`;
const band =
  (from: number, width: number) =>
  (x: number): string =>
    `M${x + from} 0h${width}V256h${-width}Z`;
const spot =
  (radius: number) =>
  (x: number, side: number): string =>
    `M${x - radius} ${128 + 20 * side}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
const chevron =
  (from: number, width: number) =>
  (x: number): string =>
    `M${x + from} 128l44 -64h${width}l-44 64l44 64h${-width}Z`;
const star =
  (reach: number) =>
  (x: number): string =>
    `M${Array.from({ length: 10 }, (_, point) => {
      const angle = (point * Math.PI) / 5;
      const radius = point % 2 ? 0.45 * reach : reach;
      return `${x - radius * Math.cos(angle)} ${128 + 0.85 * radius * Math.sin(angle)}`;
    }).join("L")}Z`;
const heart =
  (size: number) =>
  (x: number): string =>
    `M${x + size} 128c${-1.2 * size} ${-1.5 * size} ${-2.5 * size} ${-0.6 * size} ${-1.4 * size} 0c${-1.1 * size} ${0.6 * size} ${0.2 * size} ${1.5 * size} ${1.4 * size} 0`;

export const MARKS: Readonly<Record<Pattern, Marks>> = {
  diamonds: { dark: along(2, diamond(50)), pale: along(2, diamond(26)) },
  bands: { dark: along(2, band(18, 26)), pale: along(2, band(8, 10)) + along(2, band(44, 10)) },
  stripe: { dark: "M0 117H256V139H0Z", pale: along(4, (x) => `M${x} 123h28v10h-28Z`) },
  spots: { dark: along(4, spot(21)), pale: along(4, spot(11)) },
  zigzag: {
    dark: along(2, (x) => `M${x} 88l64 52l64 -52v28l-64 52l-64 -52Z`),
    pale: along(4, (x, side) => spot(9)(x + 32, side)),
  },
  chevrons: { dark: along(3, chevron(-20, 18)), pale: along(3, chevron(-2, 16)) },
  stars: { dark: along(2, star(54)), pale: along(2, star(36)) },
  hearts: { dark: along(2, heart(42)), pale: along(2, heart(27)) },
  tiger: {
    dark: along(
      6,
      (x, side) =>
        `M${x - 16} ${128 + 100 * side}Q${x - 20} 128 ${x + 12} ${128 - 22 * side}Q${x + 2} ${128 + 30 * side} ${x + 18} ${128 + 100 * side}Z`,
    ),
    pale: "",
  },
};
