import type { ComponentChildren, VNode } from "preact";
import { t } from "../../text/translate.ts";
import { Icon } from "../../ui/icon.tsx";
import { PlayerTag, type ShownPlayer } from "../../ui/player-tag.tsx";

export interface ScoredPlayer extends ShownPlayer {
  readonly score: number;
}

interface ScoreboardProps {
  readonly label: string;
  readonly players: readonly ScoredPlayer[];
  /** These are the seats with the highest score. If all scores are equal, no crown is shown. */
  readonly leaders: readonly number[];
  /** This is shown at the end of a player's row. */
  readonly extra?: (player: ScoredPlayer) => ComponentChildren;
}

/** Players are listed in seat order, so that each row stays where it is. */
export function Scoreboard({ label, players, leaders, extra }: ScoreboardProps): VNode {
  const leads = ({ seat }: ScoredPlayer): boolean =>
    leaders.length < players.length && leaders.includes(seat);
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
          {extra?.(player)}
        </li>
      ))}
    </ul>
  );
}
