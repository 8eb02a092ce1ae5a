/** A curve has at most twice this many points, however long the match is. */
const COLUMNS = 240;

/**
 * Returns an SVG path with the tick as x and the value as y. A long match is thinned out to the lowest and the
 * highest value of each column, so that no sudden fall is lost.
 */
export function curveOf(values: readonly number[]): string {
  const span = Math.ceil(values.length / COLUMNS);
  const ticks = new Set([0]);
  for (let from = 0; from < values.length; from += span) {
    const column = values.slice(from, from + span);
    const extremes = [Math.min(...column), Math.max(...column)].map((value) => from + column.indexOf(value));
    for (const tick of extremes.sort((a, b) => a - b)) ticks.add(tick);
  }
  ticks.add(values.length - 1);
  return `M${Array.from(ticks, (tick) => `${tick} ${Number(values[tick]?.toFixed(3))}`).join("L")}`;
}
