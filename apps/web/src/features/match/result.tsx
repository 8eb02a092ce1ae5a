import { isLevel, type Level, LEVELS } from "@zmeika/brains";
import type { MatchSession } from "@zmeika/client";
import { isClassic } from "@zmeika/rules";
import type { VNode } from "preact";
import type { Navigation } from "../../app/navigation.ts";
import { t } from "../../text/translate.ts";
import { Icon } from "../../ui/icon.tsx";
import { Panel } from "../../ui/panel.tsx";
import { NewRating, SavedLink, useSaved } from "../history/saved-result.tsx";
import { PlayRated } from "../ladder/play-rated.tsx";
import { KeepName } from "../profile/name-form.tsx";
import { ReplayButtons } from "../replay/replay-buttons.tsx";
import type { ReplayFile } from "../replay/replay-file.ts";
import { ReviewButton } from "../replay/review-button.tsx";
import { EditMap } from "../room/edit-map.tsx";
import { WayBack } from "../room/way-back.tsx";
import { TOURNAMENT_SCREEN, tournamentWith } from "../tournament/attended.ts";
import type { AddOn } from "./add-on.ts";
import { playClassic } from "./classic.ts";
import type { MatchDisplay, ShownResult } from "./match-display.ts";
import { playBots } from "./match-shortcuts.tsx";
import { NextLevel } from "./next-level.tsx";
import { PlayAgain } from "./play-again.tsx";
import { RematchNews, SeatKept } from "./rematch-news.tsx";
import { StandingsTable, Winners } from "./standings.tsx";
import { verdict } from "./verdict.ts";

interface Props {
  readonly result: ShownResult;
  readonly session: MatchSession;
  readonly view: MatchDisplay;
  readonly navigation: Navigation;
  readonly addOns: readonly AddOn[];
}

export function ResultPanel({ result, session, view, navigation, addOns }: Props): VNode {
  const playAnew = isClassic(view.settings)
    ? () => playClassic(navigation)
    : addOns.find((addOn) => addOn.playAnew)?.playAnew;
  const isRun = playAnew !== undefined;
  const { who, why, absence, reset } = addOns.reduce(
    (words, addOn) => ({ ...words, ...addOn.verdict?.(result) }),
    verdict(result, isClassic(view.settings)),
  );
  const played = result.standings.some(({ own }) => own);
  const busy = navigation.attempts.busy.value;
  const saved = useSaved(result.matchId);
  const next = nextLevel(session);
  const tournament = tournamentWith(session.id);
  const playNext = (): void => playBots(navigation, { ...view.settings, ...(view.map && { map: view.map }) });
  const withoutBots = (): void => {
    for (const seat of view.removableBots) session.removeBot(seat);
    session.rematch();
  };
  const hasReplay = !view.closed || saved !== null;
  const { api } = navigation.server;
  const fetchReplay = async (): Promise<ReplayFile> => ({
    name: `match-${session.id}-${result.round}.zmeika`,
    text: await (view.closed ? api.storedReplay(result.matchId) : api.replayOf(session.id, result.matchId)),
    ownSeat: result.standings.find(({ own }) => own)?.seat,
    level: session.result?.standings.map(({ bot }) => bot).find(isLevel),
  });
  return (
    <Panel
      title={who}
      emblem={<Winners result={result} isRun={isRun} />}
      footer={
        <div class="actions">
          {view.closed ? (
            <p class="seat-kept" role="status">
              {t("match.result.closed")}
            </p>
          ) : (
            played && view.phase === "waiting" && <SeatKept view={view} />
          )}
          {isRun && played && (
            <PlayAgain onPress={() => (view.mayTakeSeat ? session.rematch() : playAnew())} />
          )}
          {view.mayTakeSeat && !(isRun && played) && (
            <button type="button" class="primary" onClick={() => session.rematch()}>
              <Icon name="again" />
              {played ? t("match.result.rematch") : t("match.result.playNext")}
            </button>
          )}
          {tournament !== undefined && (
            <button
              type="button"
              class="primary"
              onClick={() => navigation.goTo({ screen: TOURNAMENT_SCREEN, id: tournament })}
            >
              {t("tournaments.back")}
            </button>
          )}
          {played && view.arranged && view.rated && <PlayRated class="primary" navigation={navigation} />}
          {!view.mayTakeSeat && !view.closed && view.phase !== "finished" && (
            <button type="button" class="primary" onClick={() => session.putResultAway()}>
              <Icon name="eye" />
              {t("match.result.watchNext")}
            </button>
          )}
          {hasReplay && <ReviewButton read={fetchReplay} disabled={busy} />}
          {(tournament === undefined || navigation.home.value.screen !== TOURNAMENT_SCREEN) && (
            <WayBack navigation={navigation} />
          )}
        </div>
      }
    >
      <p class="why">{why}</p>
      {absence && <p class="why absence">{absence}</p>}
      {reset && <p class="why reset">{reset}</p>}
      <NewRating saved={saved} />
      {addOns.map(
        ({ Result }, index) =>
          Result && <Result key={`${result.matchId} ${index}`} result={result} view={view} saved={saved} />,
      )}
      {next && <NextLevel level={next} disabled={busy} onPlay={playNext} />}
      {!(isRun && played) && <StandingsTable result={result} />}
      {session.isUnderWay ? (
        <p role="status">{t("match.result.nextBegun")}</p>
      ) : (
        !view.arranged &&
        !view.closed && <RematchNews eager={view.eager} newcomers={view.newcomers} gone={view.gone} />
      )}
      {played && <KeepName />}
      {view.mayTakeSeat && view.removableBots.length > 0 && (
        <button type="button" class="quiet" onClick={withoutBots}>
          <Icon name="invite" />
          {t("match.result.withoutBots")}
        </button>
      )}
      <EditMap map={view.map} />
      {busy && <small role="status">{t("match.result.busy")}</small>}
      {hasReplay && <ReplayButtons navigation={navigation} read={fetchReplay} />}
      <SavedLink saved={saved} />
    </Panel>
  );
}

/** After a win against only the server's bots, returns the level above the weakest of those bots. */
function nextLevel(session: MatchSession): Level | undefined {
  const standings = session.result?.standings ?? [];
  const rivals = standings.filter((standing) => !session.isOwn(standing));
  const hasWon = standings.some(({ won }) => won) && rivals.every(({ won, bot }) => !won && isLevel(bot));
  if (!hasWon || session.game.arranged) return undefined;
  return LEVELS[Math.min(...rivals.map(({ bot }) => LEVELS.indexOf(bot as Level))) + 1];
}
