import type { Tie } from "@zmeika/competition";
import type { VNode } from "preact";
import { pointsText } from "../../text/format.ts";
import { t } from "../../text/contests/index.ts";

interface Props {
  readonly ties: readonly Tie[];
  readonly names: readonly string[];
  /** The final is played in this round. */
  readonly last: number;
  readonly isOfDuels?: boolean;
  /** The rounds to come are drawn too, as empty boxes. */
  readonly isWhole?: boolean;
  readonly hrefOf?: (tie: Tie) => string;
}

/** The bracket has a column for each round. */
export function Bracket({ ties, names, last, isOfDuels = true, isWhole = false, hrefOf }: Props): VNode {
  const titleOf = (round: number): string => {
    if (round === last) return t("competition.final");
    if (!isOfDuels) return t("competition.round", { round });
    if (round >= last - 2)
      return t(round === last - 1 ? "competition.semiFinals" : "competition.quarterFinals");
    return t("competition.roundOf", { ties: 2 ** (last - round), entrants: 2 ** (last - round + 1) });
  };
  const reached = Math.max(...ties.map(({ round }) => round));
  const coming = isWhole ? Array.from({ length: last - reached }, (_, i) => reached + 1 + i) : [];
  return (
    <div class="bracket" data-whole={isWhole}>
      {[...new Set(ties.map(({ round }) => round))].map((round) => (
        <div key={round}>
          <h3>{titleOf(round)}</h3>
          <ul>
            {ties
              .filter((tie) => tie.round === round)
              .sort((a, b) => Number(a.isForThird) - Number(b.isForThird))
              .map((tie) => {
                const sides = <Sides tie={tie} names={names} />;
                return (
                  <li key={tie.entrants[0]}>
                    {hrefOf ? <a href={hrefOf(tie)}>{sides}</a> : <div>{sides}</div>}
                  </li>
                );
              })}
          </ul>
        </div>
      ))}
      {coming.map((round) => (
        <div key={round} class="coming" aria-hidden="true">
          <h3>{titleOf(round)}</h3>
          <ul>
            {Array.from({ length: isOfDuels ? 2 ** (last - round) : 1 }, (_, i) => (
              <li key={i} />
            ))}
          </ul>
        </div>
      ))}
    </div>
  );
}

function Sides({ tie, names }: { tie: Tie; names: readonly string[] }): VNode {
  const { entrants, points, through, decidedBy, isForThird } = tie;
  return (
    <>
      {isForThird && <small>{t("competition.thirdPlace")}</small>}
      {entrants.map((entrant, side) => (
        <span key={entrant} data-won={through.includes(entrant)}>
          <bdi>{names[entrant]}</bdi>
          {through.includes(entrant) && <span class="unseen">{t("competition.won")}</span>}
          <b>{pointsText(points[side] ?? 0)}</b>
        </span>
      ))}
      {decidedBy && decidedBy !== "points" && <small>{t(`competition.decidedBy.${decidedBy}`)}</small>}
    </>
  );
}
