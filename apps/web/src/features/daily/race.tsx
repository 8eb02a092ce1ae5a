import type { DailyRun, GhostRun, MatchSession } from "@zmeika/client";
import type { VNode } from "preact";
import { useCallback } from "preact/hooks";
import { t } from "../../text/daily/index.ts";
import { nameOf } from "../../text/format.ts";
import { GHOST_COLOURS } from "../../ui/palette.ts";
import { PlayAgain } from "../match/play-again.tsx";
import { useDisplay } from "../room/use-display.ts";

interface Props extends Pick<DailyRun, "day" | "ghosts"> {
  readonly session: MatchSession;
  readonly onRestart: () => void;
}

function ghostName(run: GhostRun): string {
  return run.kind === "above" ? nameOf(run) : t(run.kind === "own" ? "daily.best" : "level.champion");
}

function hasCrashed({ game, isSeated }: MatchSession): boolean {
  return isSeated && game.match.snakes.some(({ crashes }) => crashes > 0);
}

/** Shows the score that each ghost had at the tick of the player's own score, and the par. */
export function Race({ day, ghosts, session, onRestart }: Props): VNode | null {
  const scores = useDisplay(
    session,
    useCallback(
      ({ game }: MatchSession) => ghosts.map((ghost) => ghost.snakeAt(game.match.tick)?.score ?? 0),
      [ghosts],
    ),
  ).value;
  // A crash resets the score, so most players would rather start again than wait for the end.
  const mayRestart = useDisplay(session, hasCrashed).value;
  if (!day) return null;
  const isFirstRace = ghosts.length > 0 && !day.own && session.isSeated;
  return (
    <div class="race">
      <ul aria-label={t("daily.run.race")}>
        {ghosts.map(({ run, seat }, index) => (
          <li key={seat} class="glass">
            <i style={{ color: GHOST_COLOURS[seat]?.light }} />
            <bdi>{ghostName(run)}</bdi>
            <b>{scores[index]}</b>
          </li>
        ))}
        <li class="glass par">
          <span>{t("daily.par")}</span>
          <b>{day.par}</b>
        </li>
      </ul>
      {mayRestart && <PlayAgain onPress={onRestart} />}
      {isFirstRace && <small class="glass">{t("daily.run.harmless")}</small>}
    </div>
  );
}
