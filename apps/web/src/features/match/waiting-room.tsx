import type { MatchSession } from "@zmeika/client";
import { allSeats } from "@zmeika/rules";
import type { VNode } from "preact";
import type { Navigation } from "../../app/navigation.ts";
import { preferences } from "../../app/preferences.ts";
import { listText, settingsText } from "../../text/format.ts";
import { t } from "../../text/translate.ts";
import { Icon } from "../../ui/icon.tsx";
import { IconButton } from "../../ui/icon-button.tsx";
import { Panel } from "../../ui/panel.tsx";
import { PlayerTag } from "../../ui/player-tag.tsx";
import { EditMap } from "../room/edit-map.tsx";
import { Invite } from "../room/invite.tsx";
import { WayBack } from "../room/way-back.tsx";
import { needsRules, Rules } from "./countdown.tsx";
import { LevelChoice } from "./level-choice.tsx";
import type { MatchDisplay } from "./match-display.ts";
import { RematchNews } from "./rematch-news.tsx";
import type { SecondPlayer } from "./second-player.ts";

interface Props {
  readonly session: MatchSession;
  readonly second: SecondPlayer;
  readonly view: MatchDisplay;
  readonly navigation: Navigation;
}

export function WaitingRoom({ session, second, view, navigation }: Props): VNode {
  const { server } = navigation;
  const { settings, players, kept } = view;
  const missing = view.openSeats;
  const away = [...players, ...kept].filter(({ presence }) => presence === "away").map(({ name }) => name);
  return (
    <Panel title={t("match.waiting.title")}>
      <div class="why">
        <RematchNews gone={view.gone} />
        <div role="status">
          {missing > 0 && <p>{t("match.waiting.missing", { count: missing })}</p>}
          {kept.length > 0 && (
            <p>{t("match.waiting.kept", { names: listText(kept.map(({ name }) => name)) })}</p>
          )}
          {view.queued && <p>{t("match.waiting.queued")}</p>}
          {away.length > 0 && <p>{t("match.waiting.away", { names: listText(away) })}</p>}
        </div>
        {view.secondsKept !== null && (
          <p role="timer">{t("match.waiting.keptFor", { seconds: view.secondsKept })}</p>
        )}
        <small>{settingsText(settings, view.map)}</small>{" "}
        {view.private && <span class="badge">{t("match.waiting.private")}</span>}
      </div>
      <ul class="seats" aria-label={t("match.waiting.seats")}>
        {allSeats(settings).map((seat) => {
          const [seated, awaited] = [players, kept].map((list) => list.find((each) => each.seat === seat));
          const player = seated ?? awaited;
          return (
            <li key={seat} data-free={!seated}>
              {player ? <PlayerTag {...player} /> : t("match.waiting.freeSeat")}
              {seated && view.removableBots.includes(seat) && (
                <RemoveBot name={seated.name} onRemove={() => session.removeBot(seat)} />
              )}
            </li>
          );
        })}
      </ul>
      {view.mayTakeSeat && (
        <button type="button" class="primary" onClick={() => session.rematch()}>
          {t("match.waiting.takeSeat")}
        </button>
      )}
      {view.mayFillWithBots && (
        <div class="bots">
          <button
            type="button"
            class={view.seated ? "primary" : ""}
            onClick={() => session.fillWithBots(preferences.value.level)}
          >
            {t("match.waiting.fill")}
          </button>
          <LevelChoice />
        </div>
      )}
      {(second.session.value !== null || (view.seated && missing > 0)) && (
        <>
          <button type="button" onClick={() => (second.session.value ? second.leave() : second.join())}>
            <Icon name="pair" />
            {t(second.session.value ? "match.waiting.dropSecond" : "match.waiting.addSecond")}
          </button>
          {second.session.value && <small role="status">{t("match.waiting.secondHint")}</small>}
        </>
      )}
      {needsRules(settings) && <Rules settings={settings} />}
      {!view.arranged && (
        <>
          <h3 class="rubric">{t("invite.title")}</h3>
          <Invite route={navigation.routeOf(session)} server={server} />
        </>
      )}
      <EditMap map={view.map} />
      <WayBack navigation={navigation} isQuiet />
    </Panel>
  );
}

function RemoveBot({ name, onRemove }: { name: string; onRemove: () => void }): VNode {
  return (
    <IconButton
      icon="close"
      class="quiet remove-bot"
      label={t("hud.removeBot", { name })}
      caption={null}
      onClick={onRemove}
    />
  );
}
