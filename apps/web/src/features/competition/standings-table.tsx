import type { Standing, TieBreak } from "@zmeika/competition";
import type { ComponentChildren, VNode } from "preact";
import { figureText, pointsText } from "../../text/format.ts";
import { t } from "../../text/contests/index.ts";

const NONE = "–";

type Figure = "points" | "games" | "wins" | "draws" | "faults";

/** A column shows either one of the row's figures or its own content. */
export type Column<Row> = { readonly heading?: string } & (
  | { readonly key: Figure }
  | { readonly key: string; readonly cell: (row: Row) => ComponentChildren }
);

interface Props<Row> {
  readonly class: string;
  readonly label: string;
  readonly standings: readonly Row[];
  readonly nameHeading: string;
  readonly nameOf: (row: Row) => ComponentChildren;
  readonly columns: readonly Column<Row>[];
  /** The row of this entrant is marked as the reader's own. */
  readonly own?: number | null;
  /** These entrants get a medal. */
  readonly podium?: readonly number[];
}

export function StandingsTable<Row extends Omit<Standing, "share">>(props: Props<Row>): VNode {
  const { label, standings, nameHeading, nameOf, columns, own, podium } = props;
  const cellOf = (column: Column<Row>, row: Row): ComponentChildren => {
    if ("cell" in column) return column.cell(row);
    return column.key === "points" ? pointsText(row.points) : row[column.key];
  };
  return (
    <table class={props.class} aria-label={label}>
      <thead>
        <tr>
          <th scope="col">№</th>
          <th scope="col" class="name">
            {nameHeading}
          </th>
          {columns.map(({ key, heading }) =>
            heading ? (
              <th key={key} scope="col" data-column={key}>
                {heading}
              </th>
            ) : (
              <td key={key} />
            ),
          )}
        </tr>
      </thead>
      <tbody>
        {standings.map((row) => (
          <tr
            key={row.entrant}
            data-marked={row.entrant === own}
            data-medal={podium?.includes(row.entrant) ? row.place : undefined}
          >
            <td data-column="rank">
              <span>{row.place ?? NONE}</span>
            </td>
            <th scope="row" class="name">
              {nameOf(row)}
              {row.tieBreaks.map((tieBreak, index) => (
                <small key={index} class="remark tie-break">
                  {tieBreakWords(tieBreak)}
                </small>
              ))}
            </th>
            {columns.map((column) => (
              <td key={column.key} data-column={column.key}>
                {cellOf(column, row)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function tieBreakWords({ rule, figures: [own, above] = [0, 0] }: TieBreak): string {
  return t(`competition.tieBreak.${rule}`, { own: figureText(own), above: figureText(above) });
}
