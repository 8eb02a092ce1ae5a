import type { TournamentReport } from "@zmeika/competition";
import type { VNode } from "preact";
import { t } from "../../text/contests/index.ts";
import { useHrefOf, useSite } from "./site.ts";

interface Props {
  readonly report: TournamentReport;
  readonly entrant: number;
}

export function EntrantLink({ report, entrant }: Props): VNode {
  const hrefOf = useHrefOf();
  return (
    <a href={hrefOf({ page: "bot", entrant })}>
      <bdi>{report.entrants[entrant]?.name}</bdi>
    </a>
  );
}

/** These texts come from the command and from the bot, so they are not translated. */
function Quoted({ fault }: { fault: string }): VNode {
  return <code lang="en">{fault}</code>;
}

export function Faults({ report, entrant }: Props): VNode {
  const hrefOf = useHrefOf();
  const { Fault = Quoted } = useSite();
  const { problem, faultKinds = [] } = report.entrants[entrant] ?? {};
  const { faults = 0 } = report.standings.find((row) => row.entrant === entrant) ?? {};
  return (
    <ul class="faults">
      {/* A pupil is not told what a classmate's faults were. */}
      {!problem && faultKinds.length === 0 && <li>{`${t("contest.columns.faults")}: ${faults}`}</li>}
      {problem && (
        <li>
          <b>{t("contest.didNotStart")}</b> <Fault fault={problem} />
        </li>
      )}
      {faultKinds.map(({ fault, count, game, tick }) => (
        <li key={fault}>
          <b>{count} ×</b> <Fault fault={fault} />{" "}
          <a href={hrefOf({ page: "game", number: game, tick })}>{t("contest.firstFault", { game, tick })}</a>
        </li>
      ))}
    </ul>
  );
}
