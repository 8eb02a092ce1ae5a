import { stringify } from "csv-stringify/sync";

/** The mark makes Excel read UTF-8, and no name can pass for a formula. */
export function csvOf(rows: readonly object[]): string {
  return stringify([...rows], {
    header: true,
    bom: true,
    escape_formulas: true,
    quoted_string: true,
    record_delimiter: "windows",
  });
}
