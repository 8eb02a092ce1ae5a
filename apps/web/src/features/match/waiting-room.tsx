import type { GameServer } from "@zmeika/client";
import { allSeats } from "@zmeika/rules";
import type { VNode } from "preact";
import { preferences } from "../../app/preferences.ts";
import { listText, settingsText } from "../../text/format.ts";
import { t } from "../../text/translate.ts";
import { Panel } from "../../ui/panel.tsx";
import { PlayerTag } from "../../ui/player-tag.tsx";
import { Invite } from "../room/invite.tsx";
import { LevelChoice } from "./level-choice.tsx";
import type { OpenMatch } from "./open-match.ts";

export function WaitingRoom({ room, server }: { room: OpenMatch; server: GameServer }): VNode {
  const { session } = room;
  const view = room.view.value;
  const { settings, players } = view;
  const missing = settings.players - players.length;
  const away = players.filter(({ presence }) => presence === "away").map(({ name }) => name);
  return (
    <Panel title={t("waiting.title")}>
      <div class="why">
        <div role="status">
          {missing > 0 && <p>{t("waiting.missing", { count: missing })}</p>}
          {away.length > 0 && <p>{t("waiting.away", { names: listText(away) })}</p>}
        </div>
        <small>{settingsText(settings, view.map)}</small>{" "}
        {view.private && <span class="badge">{t("waiting.private")}</span>}
      </div>
      <ul class="seats" aria-label={t("waiting.seats")}>
        {allSeats(settings).map((seat) => {
          const player = players.find((seated) => seated.seat === seat);
          return (
            <li key={seat} data-free={!player}>
              {player ? <PlayerTag {...player} /> : t("waiting.freeSeat")}
            </li>
          );
        })}
      </ul>
      {!view.seated && missing > 0 && (
        <button type="button" class="primary" onClick={() => session.rematch()}>
          {t("waiting.takeSeat")}
        </button>
      )}
      {view.isHost && missing > 0 && (
        <div class="bots">
          <button
            type="button"
            class={view.seated ? "primary" : ""}
            onClick={() => room.fillWithBots(preferences.value.level)}
          >
            {t("waiting.fill")}
          </button>
          <LevelChoice />
        </div>
      )}
      <h3 class="rubric">{t("invite.title")}</h3>
      <Invite route={room.route} server={server} />
      <details>
        <summary>{t("invite.program")}</summary>
        <code>{`npx zmeika bot --server ${server.origin} --room ${session.id}`}</code>
      </details>
    </Panel>
  );
}
