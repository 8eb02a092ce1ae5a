import { crossTable, type GameResult } from "@zmeika/competition";
import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { pointsText } from "../../text/format.ts";
import { t } from "../../text/contests/index.ts";

/** The columns' numbers are repeated, because in a long table they scroll out of sight. */
const ROWS_UNDER_NUMBERS = 12;

interface Props {
  readonly names: readonly string[];
  readonly standings: readonly { readonly entrant: number }[];
  readonly games: readonly GameResult[];
  readonly label: string;
  readonly heading: (entrant: number) => ComponentChildren;
  readonly hrefOf: (entrant: number, rival: number) => string | undefined;
}

export function CrossTable({ names, standings, games, label, heading, hrefOf }: Props): VNode {
  const meetings = useMemo(() => crossTable(names.length, games), [names.length, games]);
  return (
    <div
      class="wide"
      role="group"
      aria-label={label}
      tabIndex={0}
      onFocusIn={({ target }) =>
        (target as Element).closest("td")?.scrollIntoView({ block: "nearest", inline: "nearest" })
      }
    >
      <table class="cross" style={{ "--columns": standings.length }}>
        <thead>
          <Numbers names={names} standings={standings} />
        </thead>
        <tbody>
          {standings.map(({ entrant }, row) => [
            row > 0 && row % ROWS_UNDER_NUMBERS === 0 && (
              <Numbers key="numbers" names={names} standings={standings} isRepeated />
            ),
            <tr key={entrant}>
              <th scope="row" class="name">
                <small>{row + 1}</small> {heading(entrant)}
              </th>
              {standings.map(({ entrant: rival }) => {
                const { points = 0, games: count = 0 } = meetings[entrant]?.[rival] ?? {};
                if (count === 0) return <td key={rival} data-own={rival === entrant} />;
                const href = hrefOf(entrant, rival);
                const about = t("competition.meeting", {
                  name: names[entrant] ?? "",
                  rival: names[rival] ?? "",
                  points: pointsText(points),
                  games: count,
                });
                return (
                  <td key={rival}>
                    <a
                      href={href}
                      title={about}
                      aria-label={href && about}
                      style={{ "--share": points / count }}
                    >
                      {pointsText(points)}
                    </a>
                  </td>
                );
              })}
            </tr>,
          ])}
        </tbody>
      </table>
    </div>
  );
}

function Numbers({
  names,
  standings,
  isRepeated,
}: Pick<Props, "names" | "standings"> & { isRepeated?: boolean }): VNode {
  return (
    <tr class="numbers" aria-hidden={isRepeated}>
      <td class="name" />
      {standings.map(({ entrant }, column) => (
        <th key={entrant} scope="col" title={names[entrant]}>
          {column + 1}
        </th>
      ))}
    </tr>
  );
}
