/** An open square with a spawn in its corner, which from 10 cells is fit for matches too. */
export function squareMap(side: number) {
  return `S${Array(side).fill(".".repeat(side)).join("\n").slice(1)}`;
}
