import { type Appearance, clockText } from "@zmeika/client";
import type { VNode } from "preact";
import { FieldWindow } from "../../app/stage/field-window.tsx";
import { isolated, listText } from "../../text/format.ts";
import { t } from "../../text/contests/index.ts";
import { LooksContext } from "../../ui/swatch.tsx";
import { CameraControls } from "../camera/camera-controls.tsx";
import { Scoreboard, type ScoredPlayer } from "../room/scoreboard.tsx";

interface Props {
  readonly players: readonly Pick<ScoredPlayer, "seat" | "name" | "presence" | "score">[];
  readonly looks: Appearance["looks"];
  readonly secondsLeft: number;
  /** The caption lies over the field, unless it is empty. */
  readonly caption: string;
}

/** Shows the clock, the scores and the field of a live or a recorded game. */
export function GameView({ looks, secondsLeft, caption, ...game }: Props): VNode {
  const players = game.players.map((player) => ({ ...player, own: false, bot: false }));
  const best = Math.max(...players.map(({ score }) => score));
  const leaders = players.filter(({ score }) => score === best).map(({ seat }) => seat);
  return (
    <LooksContext value={looks}>
      <b class="time-left glass" role="timer">
        {clockText(secondsLeft)}
      </b>
      <Scoreboard label={t("hud.scores")} players={players} leaders={leaders} />
      <FieldWindow>
        {caption !== "" && (
          <p class="caption glass" data-fit>
            {caption}
          </p>
        )}
        <CameraControls players={players} />
      </FieldWindow>
    </LooksContext>
  );
}

export function verdictText(winners: readonly string[]): string {
  if (winners.length === 0) return "";
  const names = listText(winners.map(isolated));
  return t(winners.length > 1 ? "tournament.screen.draw" : "tournament.screen.wins", { names });
}
