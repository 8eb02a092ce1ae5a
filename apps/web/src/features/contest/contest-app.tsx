import { type ReadonlySignal, useSignalEffect } from "@preact/signals";
import { bestGames, type TournamentReport } from "@zmeika/competition";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { ErrorBoundary } from "../../app/error-boundary.tsx";
import { t } from "../../text/translate.ts";
import { type Address, hrefOf } from "./address.ts";
import { BotPage } from "./bot-page.tsx";
import { Cinema } from "./cinema.tsx";
import { StandingsPage } from "./standings-page.tsx";

const GAMES_IN_A_SHOW = 8;

/** This is the site that `zmeika tournament --out` writes. */
export function ContestApp({
  report,
  address,
}: {
  report: TournamentReport;
  address: ReadonlySignal<Address>;
}): VNode {
  useSignalEffect(() => {
    document.title = `${report.title || t("contest.title")} · ${t("title")}`;
  });
  const best = useMemo(() => bestGames(report.games, report.standings, GAMES_IN_A_SHOW), [report]);
  const here = address.value;
  const games = useMemo(
    () =>
      here.page === "show"
        ? best
        : report.games.filter(({ number, file }) => here.page === "game" && number === here.number && file),
    [here, best, report],
  );
  // A game that was opened by its own link has no page to go back to.
  const hasHistory = useRef(false);
  useLayoutEffect(() => void (hasHistory.current ||= games.length === 0));
  const close = (): void =>
    hasHistory.current ? history.back() : location.replace(hrefOf({ page: "standings" }));

  return (
    <ErrorBoundary>
      {games.length > 0 ? (
        <Cinema
          key={hrefOf(here)}
          report={report}
          games={games}
          tick={here.page === "game" ? here.tick : undefined}
          isShow={here.page === "show"}
          onClose={close}
        />
      ) : here.page === "bot" && here.entrant in report.entrants ? (
        <BotPage key={hrefOf(here)} report={report} entrant={here.entrant} rival={here.rival} />
      ) : (
        <StandingsPage report={report} hasShow={best.length > 0} />
      )}
    </ErrorBoundary>
  );
}
