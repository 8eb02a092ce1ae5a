import type { Daily } from "@zmeika/client";
import type { VNode } from "preact";
import { t } from "../../text/daily/index.ts";

const NONE = "–";

/** Shows the par, and how the player stands on a day. A streak belongs only to the present day. */
export function Figures({ day, hasStreak }: { day: Daily; hasStreak: boolean }): VNode {
  const { par, own, entrants, streak, hasTable } = day;
  return (
    <dl class="daily-figures">
      <div>
        <dt>{t("daily.par")}</dt>
        <dd>{par}</dd>
      </div>
      {hasTable && (
        <>
          <div>
            <dt>{t("daily.best")}</dt>
            <dd>{own?.score ?? NONE}</dd>
          </div>
          <div>
            <dt>{t("daily.rank")}</dt>
            <dd>
              {own?.rank ?? NONE} {own && <small>{t("daily.rankOf", { count: entrants.people })}</small>}
            </dd>
          </div>
        </>
      )}
      {hasTable && hasStreak && (
        <div>
          <dt>{t("daily.streak")}</dt>
          <dd>{streak}</dd>
        </div>
      )}
    </dl>
  );
}
