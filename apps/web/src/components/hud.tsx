import type { VNode } from "preact";
import type { RoomView } from "../state/room-view.ts";
import { clockText } from "../text/format.ts";
import { t } from "../text/translate.ts";
import { Icon } from "./icon.tsx";
import { PlayerTag } from "./player-tag.tsx";

const HURRY_SECONDS = 10;

export function Clock({ view }: { view: RoomView }): VNode {
  const { phase, secondsLeft, settings } = view;
  return (
    <div
      class="clock glass"
      role="timer"
      aria-label={t("hud.timeLeft")}
      data-hurry={phase === "running" && secondsLeft <= HURRY_SECONDS}
    >
      {clockText(secondsLeft)}
      <span style={{ scale: `${secondsLeft / settings.duration} 1` }} />
    </div>
  );
}

/** In the order of the seats, so that a glance always finds a player in the same place. */
export function Scoreboard({ view: { players } }: { view: RoomView }): VNode {
  const best = Math.max(...players.map(({ score }) => score));
  const someoneLeads = players.some(({ score }) => score < best);
  return (
    <ul class="scores" aria-label={t("hud.scores")}>
      {players.map((player) => (
        <li
          key={player.seat}
          class="glass"
          data-own={player.own}
          data-leads={someoneLeads && player.score === best}
        >
          <PlayerTag {...player} />
          {someoneLeads && player.score === best && <Icon name="crown" />}
          {/* The key replays the animation for each new score. */}
          <b key={player.score}>{player.score}</b>
        </li>
      ))}
    </ul>
  );
}

export function Status({ view }: { view: RoomView }): VNode {
  const { phase, seated, spectators } = view;
  return (
    <div class="status">
      {phase === "running" && !seated && <span class="badge">{t("hud.watching")}</span>}
      {spectators > 0 && (
        <small>
          <Icon name="eye" />
          {t("spectators", { count: spectators })}
        </small>
      )}
      {!view.reconnecting && <small class="ping">{t("hud.ping", { ms: view.pingMs })}</small>}
    </div>
  );
}
