import { bestGames, type TournamentReport } from "@zmeika/competition";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { ErrorBoundary } from "../../app/error-boundary.tsx";
import { routeBeneath } from "../../app/trail.ts";
import { type Address, pathOf } from "./address.ts";
import { BotPage } from "./bot-page.tsx";
import { Cinema } from "./cinema.tsx";
import { type Site, SiteContext } from "./site.ts";
import { type Extras, StandingsPage } from "./standings-page.tsx";

const GAMES_IN_A_SHOW = 8;

interface Props extends Extras {
  readonly site: Site;
  readonly report: TournamentReport;
  readonly here: Address;
}

/** Shows the results of an offline tournament: the site that `zmeika tournament --out` writes, or a class's contest. */
export function ContestApp({ site, report, here, ...extras }: Props): VNode {
  const watchable = useMemo(
    () => report.games.filter((game) => game.file && site.mayWatch(game)),
    [report, site],
  );
  const best = useMemo(() => bestGames(watchable, report.standings, GAMES_IN_A_SHOW), [watchable, report]);
  const games = useMemo(
    () =>
      here.page === "show"
        ? best
        : watchable.filter(({ number }) => here.page === "game" && number === here.number),
    [here, best, watchable],
  );
  const close = (): void => {
    // A game that was opened by its own link has no page to go back to.
    if (routeBeneath()) {
      history.back();
      return;
    }
    // Without its state, the entry would pass for a new one that has the game beneath it.
    const state: unknown = history.state;
    location.replace(site.base + pathOf({ page: "standings" }));
    history.replaceState(state, "");
  };

  return (
    <ErrorBoundary>
      <SiteContext value={site}>
        {games.length > 0 ? (
          <Cinema
            key={pathOf(here)}
            report={report}
            games={games}
            tick={here.page === "game" ? here.tick : undefined}
            isShow={here.page === "show"}
            onClose={close}
          />
        ) : here.page === "bot" && here.entrant in report.entrants ? (
          <BotPage
            key={pathOf(here)}
            report={report}
            entrant={here.entrant}
            rival={here.rival}
            links={extras.links}
          />
        ) : (
          <StandingsPage report={report} hasShow={best.length > 0} {...extras} />
        )}
      </SiteContext>
    </ErrorBoundary>
  );
}
