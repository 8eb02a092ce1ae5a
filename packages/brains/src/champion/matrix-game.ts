export interface Solution {
  readonly value: number;
  /** These hold the probability of each row and of each column. */
  readonly rows: readonly number[];
  readonly columns: readonly number[];
}

const TINY = 1e-12;

/**
 * Solves a zero-sum game exactly. We pick a row and want a high payoff, while the other side picks a column at the
 * same time. `payoffs` holds the rows one after another.
 */
export function solveGame(payoffs: readonly number[], rowCount: number): Solution {
  return saddlePoint(payoffs, rowCount) ?? simplex(payoffs, rowCount);
}

/** Most positions have a saddle point, so they need no mixed strategy. */
function saddlePoint(payoffs: readonly number[], rowCount: number): Solution | null {
  const width = payoffs.length / rowCount;
  let value = -Infinity;
  let bestRow = 0;
  let worstColumn = 0;
  for (let row = 0; row < rowCount; row++) {
    let worst = 0;
    for (let column = 1; column < width; column++)
      if ((payoffs[row * width + column] ?? 0) < (payoffs[row * width + worst] ?? 0)) worst = column;
    if ((payoffs[row * width + worst] ?? 0) <= value) continue;
    value = payoffs[row * width + worst] ?? 0;
    bestRow = row;
    worstColumn = worst;
  }
  for (let row = 0; row < rowCount; row++) if ((payoffs[row * width + worstColumn] ?? 0) > value) return null;
  return { value, rows: only(bestRow, rowCount), columns: only(worstColumn, width) };
}

function only(index: number, count: number): number[] {
  const chances = zeros(count);
  chances[index] = 1;
  return chances;
}

export function zeros(count: number): number[] {
  const values = [];
  while (values.length < count) values.push(0);
  return values;
}

/** Solves the game as a linear programme, with the payoffs shifted above 0. Bland's rule prevents cycling. */
function simplex(payoffs: readonly number[], rowCount: number): Solution {
  const columnCount = payoffs.length / rowCount;
  const shift = 1 - Math.min(...payoffs);
  // Each line has the columns, a slack variable for each row, and the right-hand side. The last line is the objective.
  const width = columnCount + rowCount + 1;
  const objective = rowCount * width;
  const table = zeros(objective + width);
  const basis = [];
  for (let row = 0; row < rowCount; row++) {
    for (let column = 0; column < columnCount; column++)
      table[row * width + column] = (payoffs[row * columnCount + column] ?? 0) + shift;
    table[row * width + columnCount + row] = table[row * width + width - 1] = 1;
    basis.push(columnCount + row);
  }
  table.fill(-1, objective, objective + columnCount);

  for (let entering = 0; entering < width - 1; entering++) {
    if ((table[objective + entering] ?? 0) >= -TINY) continue;
    let leaving = 0;
    let leastRatio = Infinity;
    for (let row = 0; row < rowCount; row++) {
      const entry = table[row * width + entering] ?? 0;
      const ratio = entry > TINY ? (table[row * width + width - 1] ?? 0) / entry : Infinity;
      if (ratio > leastRatio || (ratio === leastRatio && (basis[row] ?? 0) > (basis[leaving] ?? 0))) continue;
      leastRatio = ratio;
      leaving = row;
    }
    pivot(table, width, leaving, entering);
    basis[leaving] = entering;
    entering = -1;
  }

  const scale = 1 / (table[objective + width - 1] ?? 1);
  const columns = zeros(columnCount);
  basis.forEach((variable, row) => {
    if (variable < columnCount) columns[variable] = scale * (table[row * width + width - 1] ?? 0);
  });
  const rows = basis.map((_, row) => scale * Math.max(0, table[objective + columnCount + row] ?? 0));
  return { value: scale - shift, rows, columns };
}

function pivot(table: number[], width: number, row: number, column: number): void {
  const start = row * width;
  const divisor = table[start + column] ?? 1;
  for (let at = start; at < start + width; at++) table[at] = (table[at] ?? 0) / divisor;
  for (let other = 0; other < table.length; other += width) {
    const factor = other === start ? 0 : (table[other + column] ?? 0);
    for (let at = 0; factor !== 0 && at < width; at++)
      table[other + at] = (table[other + at] ?? 0) - factor * (table[start + at] ?? 0);
  }
}
