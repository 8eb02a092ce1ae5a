import { verdictOf } from "@zmeika/rules";
import type { FaultKind } from "@zmeika/runner";
import type { VNode } from "preact";
import { isolated, nameOf } from "../../../text/format.ts";
import { t } from "../../../text/live/index.ts";
import { FaultText } from "../../engine/fault-text.tsx";
import type { LiveResult } from "./live-run.ts";

export function Faults({ faults }: { faults: readonly FaultKind[] }): VNode {
  return (
    <>
      {faults.map(({ fault, count, tick }) => (
        <p key={fault} class="fault">
          {t("faults", { count, tick })} <FaultText fault={fault} />
        </p>
      ))}
    </>
  );
}

export function Results({ results }: { results: readonly LiveResult[] }): VNode | null {
  if (results.length === 0) return null;
  return (
    <ul class="live-results" aria-label={t("results")}>
      {results.map(({ number, result: { standings }, own, movesInTime, moves, faults, rating }) => {
        const winners = standings.filter(({ won }) => won).map(({ seat }) => seat);
        const verdict = standings.length === 1 ? "alone" : verdictOf(own.seat, winners);
        return (
          <li key={number}>
            <b data-verdict={verdict}>{t(`verdict.${verdict}`, { number })}</b>
            <p>
              {standings
                .map((each) => `${isolated(nameOf(each))}: ${each.left ? t("left") : each.score}`)
                .join(", ")}
            </p>
            <small>
              {t("inTime", { made: movesInTime, count: moves })}
              {rating !== null && ` · ${t("rating", { rating })}`}
            </small>
            <Faults faults={faults} />
          </li>
        );
      })}
    </ul>
  );
}
