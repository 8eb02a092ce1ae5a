import type { MatchSession } from "@zmeika/client";
import type { VNode } from "preact";
import type { Navigation } from "../../app/navigation.ts";
import { Icon } from "../../ui/icon.tsx";
import { Panel } from "../../ui/panel.tsx";
import { PlayerTag } from "../../ui/player-tag.tsx";
import { Swatch } from "../../ui/swatch.tsx";
import { saveReplay, watchReplay } from "../replay/replay-actions.ts";
import type { ReplayFile } from "../replay/replay-file.ts";
import type { MatchDisplay, ShownResult } from "./match-display.ts";
import { RematchNews } from "./rematch-news.tsx";
import { t } from "./text.ts";
import { verdict } from "./verdict.ts";

const COLUMNS = ["player", "score", "apples", "crashes"] as const;

interface Props {
  readonly result: ShownResult;
  readonly session: MatchSession;
  readonly view: MatchDisplay;
  readonly navigation: Navigation;
}

export function ResultPanel({ result, session, view, navigation }: Props): VNode {
  const { who, why } = verdict(result);
  const played = result.standings.some(({ own }) => own);
  const fetchReplay = async (): Promise<ReplayFile> => ({
    name: `match-${session.id}-${result.round}.zmeika`,
    text: await navigation.server.api.replayOf(session.id, result.matchId),
  });
  return (
    <Panel title={who} emblem={<Winners result={result} />}>
      <p class="why">{why}</p>
      <table class="standings">
        <thead>
          <tr>
            {COLUMNS.map((column) => (
              <th key={column} scope="col">
                {t(`result.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {result.standings.map((standing) => (
            <tr key={standing.seat} data-won={standing.won}>
              <th scope="row">
                <PlayerTag {...standing} />
              </th>
              <td>{standing.score}</td>
              <td>{standing.apples}</td>
              <td>{standing.crashes}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {session.isUnderWay ? (
        <p role="status">{t("result.nextBegun")}</p>
      ) : (
        <RematchNews eager={view.eager} gone={view.gone} />
      )}
      <div class="actions pinned">
        {view.mayTakeSeat && (
          <button type="button" class="primary" onClick={() => session.rematch()}>
            <Icon name="again" />
            {played ? t("result.rematch") : t("result.playNext")}
          </button>
        )}
        {!view.mayTakeSeat && view.phase !== "finished" && (
          <button type="button" class="primary" onClick={() => session.putResultAway()}>
            <Icon name="eye" />
            {t("result.watchNext")}
          </button>
        )}
        <button type="button" onClick={() => navigation.toLobby()}>
          {t("lobby.toLobby")}
        </button>
      </div>
      <div class="actions">
        <button
          type="button"
          class="quiet"
          title={t("replay.watchHint")}
          onClick={() => watchReplay(navigation, fetchReplay)}
        >
          <Icon name="play" />
          {t("replay.watch")}
        </button>
        <button type="button" class="quiet" onClick={() => saveReplay(navigation, fetchReplay)}>
          <Icon name="save" />
          {t("replay.save")}
        </button>
      </div>
    </Panel>
  );
}

function Winners({ result }: { result: ShownResult }): VNode {
  const winners = result.standings.filter(({ won }) => won);
  return (
    <div class="medals">
      {winners.map(({ seat }) => (
        <div key={seat}>
          <Icon name="crown" />
          <Swatch seat={seat} />
        </div>
      ))}
    </div>
  );
}
