import { allSeats } from "@zmeika/rules";
import type { VNode } from "preact";
import { Panel } from "../components/panel.tsx";
import { PlayerTag } from "../components/player-tag.tsx";
import type { RoomView } from "../state/room-view.ts";
import { urlOf } from "../state/route.ts";
import { settingsText } from "../text/format.ts";
import { t } from "../text/translate.ts";

interface Props {
  readonly id: string;
  readonly view: RoomView;
  readonly onTakeSeat: () => void;
}

export function WaitingRoom({ id, view, onTakeSeat }: Props): VNode {
  const { settings, players } = view;
  const missing = settings.players - players.length;
  return (
    <Panel title={t("waiting.title")}>
      <div>
        {missing > 0 && <p role="status">{t("waiting.missing", { count: missing })}</p>}
        <small>{settingsText(settings)}</small>
      </div>
      <ul class="seats">
        {allSeats(settings).map((seat) => {
          const player = players.find((seated) => seated.seat === seat);
          return (
            <li key={seat} data-free={!player}>
              {player ? <PlayerTag {...player} /> : t("waiting.freeSeat")}
            </li>
          );
        })}
      </ul>
      {!view.seated && (
        <button type="button" class="primary" onClick={onTakeSeat}>
          {t("waiting.takeSeat")}
        </button>
      )}
      <p class="field">
        {t("waiting.link")}
        <code>{urlOf({ screen: "game", id })}</code>
      </p>
      <p class="field">
        {t("waiting.bot")}
        <code>{`npx zmeika bot --server ${location.origin} --room ${id}`}</code>
      </p>
    </Panel>
  );
}
