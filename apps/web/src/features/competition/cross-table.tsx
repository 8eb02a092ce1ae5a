import { crossTable, type GameResult } from "@zmeika/competition";
import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { pointsText } from "../../text/format.ts";
import { t } from "../../text/contests/index.ts";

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
          <tr>
            <td />
            {standings.map(({ entrant }, column) => (
              <th key={entrant} scope="col" title={names[entrant]}>
                {column + 1}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {standings.map(({ entrant }, row) => (
            <tr key={entrant}>
              <th scope="row" class="name">
                <small>{row + 1}</small> {heading(entrant)}
              </th>
              {standings.map(({ entrant: rival }) => {
                const { points = 0, games: count = 0 } = meetings[entrant]?.[rival] ?? {};
                // The diagonal repeats the columns' numbers, which scroll out of sight in a long table.
                if (rival === entrant)
                  return (
                    <td key={rival} class="own">
                      {row + 1}
                    </td>
                  );
                if (count === 0) return <td key={rival} />;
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
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
