import type { VNode } from "preact";
import type { RoomView } from "../state/room-view.ts";
import { clockText } from "../text/format.ts";
import { t } from "../text/translate.ts";
import { PlayerTag } from "./player-tag.tsx";

const HURRY_SECONDS = 10;

export function Hud({ view, onLeave }: { view: RoomView; onLeave: () => void }): VNode {
  const { phase, players, seated, secondsLeft, spectators } = view;
  const running = phase === "running";
  return (
    <header class="hud">
      <div
        class="clock glass"
        role="timer"
        aria-label={t("hud.timeLeft")}
        data-hurry={running && secondsLeft <= HURRY_SECONDS}
      >
        {clockText(secondsLeft)}
      </div>
      <ul class="scores" aria-label={t("hud.scores")}>
        {players.map((player) => (
          <li key={player.seat} class="glass" data-own={player.own}>
            <PlayerTag {...player} />
            {/* The key replays the animation for each new score. */}
            <b key={player.score}>{player.score}</b>
          </li>
        ))}
      </ul>
      <div class="status">
        {running && !seated && <span class="badge">{t("hud.watching")}</span>}
        {running && seated && spectators > 0 && <small>{t("spectators", { count: spectators })}</small>}
        {!view.reconnecting && <small class="ping">{t("hud.ping", { ms: view.pingMs })}</small>}
        <button
          type="button"
          class="glass"
          title={running && seated ? t("hud.leaveWarning") : undefined}
          onClick={onLeave}
        >
          {t("hud.leave")}
        </button>
      </div>
    </header>
  );
}
