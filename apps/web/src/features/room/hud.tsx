import { clockText } from "@zmeika/client";
import type { ComponentChildren, VNode } from "preact";
import { t } from "../../text/translate.ts";
import { Icon } from "../../ui/icon.tsx";
import { PlayerTag } from "../../ui/player-tag.tsx";
import type { MatchDisplay, PlayerView } from "../match/match-display.ts";
import type { LinkView } from "./follow-session.ts";

const HURRY_SECONDS = 10;

export function Clock({ view }: { view: MatchDisplay }): VNode {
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

interface ScoreboardProps {
  readonly label: string;
  readonly players: readonly PlayerView[];
  /** The seats of those on top. While that is everybody, nobody is crowned. */
  readonly leaders: readonly number[];
}

/** In the order of the seats, so that a glance always finds a player in the same place. */
export function Scoreboard({ label, players, leaders }: ScoreboardProps): VNode {
  const leads = ({ seat }: PlayerView): boolean => leaders.length < players.length && leaders.includes(seat);
  return (
    <ul class="scores" aria-label={label}>
      {players.map((player) => (
        <li key={player.seat} class="glass" data-own={player.own} data-leads={leads(player)}>
          <PlayerTag {...player} />
          {leads(player) && (
            <>
              <Icon name="crown" />
              <span class="unseen">{t("hud.leader")}</span>
            </>
          )}
          {/* The key replays the animation for each new score. */}
          <b key={player.score}>{player.score}</b>
        </li>
      ))}
    </ul>
  );
}

export function Status({ link, children }: { link: LinkView; children?: ComponentChildren }): VNode {
  return (
    <div class="status">
      {children}
      {!link.reconnecting && <small class="ping">{t("hud.ping", { ms: link.pingMs })}</small>}
    </div>
  );
}

/** One pill: a spectator reads that they are watching, and how many others are. */
export function Audience({ view: { phase, seated, spectators } }: { view: MatchDisplay }): VNode | null {
  const watching = phase === "running" && !seated;
  if (!watching && spectators === 0) return null;
  return (
    <small>
      <Icon name="eye" />
      {watching ? <b>{t("hud.watching")}</b> : t("spectators", { count: spectators })}
      {watching && spectators > 1 && `+${spectators - 1}`}
    </small>
  );
}
