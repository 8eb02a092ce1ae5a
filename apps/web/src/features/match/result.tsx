import type { Result } from "@zmeika/client";
import type { VNode } from "preact";
import { listText } from "../../text/format.ts";
import { t } from "../../text/translate.ts";
import { Icon } from "../../ui/icon.tsx";
import { Panel } from "../../ui/panel.tsx";
import { PlayerTag } from "../../ui/player-tag.tsx";
import { Swatch } from "../../ui/swatch.tsx";
import type { MatchDisplay } from "./match-display.ts";
import { verdict } from "./verdict.ts";

const COLUMNS = ["player", "score", "apples", "crashes"] as const;

interface Props {
  readonly result: Result;
  readonly view: MatchDisplay;
  readonly onRematch: () => void;
  readonly onLeave: () => void;
  readonly onWatch: () => void;
  readonly onSave: () => void;
}

export function ResultPanel({ result, view, onRematch, onLeave, onWatch, onSave }: Props): VNode {
  const { who, why } = verdict(result, view.resultSeat);
  const seatedNext = view.phase === "waiting" ? view.players.map(({ name }) => name) : [];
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
          {result.standings.map(({ seat, name, score, apples, crashes, left, won }) => (
            <tr key={seat} data-won={won}>
              <th scope="row">
                <PlayerTag
                  seat={seat}
                  name={name}
                  own={seat === view.resultSeat}
                  bot={view.players.some(
                    (player) => player.bot && player.seat === seat && player.name === name,
                  )}
                  presence={left ? "left" : "here"}
                />
              </th>
              <td>{score}</td>
              <td>{apples}</td>
              <td>{crashes}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {seatedNext.length > 0 && <p role="status">{t("result.seated", { names: listText(seatedNext) })}</p>}
      <div class="actions pinned">
        <button type="button" class="primary" onClick={onRematch}>
          <Icon name="again" />
          {view.resultSeat === null ? t("result.playNext") : t("result.rematch")}
        </button>
        <button type="button" onClick={onLeave}>
          {t("lobby.toLobby")}
        </button>
      </div>
      <div class="actions">
        <button type="button" class="quiet" title={t("replay.watchHint")} onClick={onWatch}>
          <Icon name="play" />
          {t("replay.watch")}
        </button>
        <button type="button" class="quiet" onClick={onSave}>
          <Icon name="save" />
          {t("replay.save")}
        </button>
      </div>
    </Panel>
  );
}

function Winners({ result }: { result: Result }): VNode {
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
