import { useSignal } from "@preact/signals";
import { broadcast, clockText, type Named, type Sessions } from "@zmeika/client";
import { COUNTDOWN_SECONDS, snakeIn } from "@zmeika/rules";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useOwnPlayer } from "../../app/own-player.ts";
import { FieldWindow } from "../../app/stage/field-window.tsx";
import { useFrameSource } from "../../app/stage/stage-context.ts";
import { isolated, listText, nameOf } from "../../text/format.ts";
import { t } from "../../text/translate.ts";
import { LooksContext } from "../../ui/swatch.tsx";
import { CameraControls } from "../camera/camera-controls.tsx";
import { type ScoredPlayer, Scoreboard } from "../room/scoreboard.tsx";
import { useDisplay } from "../room/use-display.ts";

type MatchSession = Sessions["match"];

interface Props {
  /** The best game comes first. */
  readonly rooms: readonly string[];
  /** The children are shown while there is no game to show. */
  readonly children: ComponentChildren;
}

/** Shows the best of these games on the stage, with its clock and its scores. */
export function LiveGame({ rooms, children }: Props): VNode {
  const { server } = useOwnPlayer();
  const session = useSignal<MatchSession | null>(null);
  const latest = useRef(rooms);
  latest.current = rooms;
  useLayoutEffect(() => {
    const showing = new AbortController();
    const show = (shown: MatchSession | null): void => {
      if (!showing.signal.aborted) session.value = shown;
    };
    void broadcast({
      rooms: () => latest.current,
      watch: (room) => server.join("match", room, { watch: true }),
      show,
      signal: showing.signal,
    });
    return () => showing.abort();
  }, [server, session]);
  const watched = session.value;
  useFrameSource(() => watched && { frameAt: () => watched.frame() }, [watched]);
  return (
    <>
      {session.value && <Scores key={session.value.id} session={session.value} />}
      <FieldWindow>
        {session.value ? (
          <Overlay key={session.value.id} session={session.value} />
        ) : (
          <div class="interlude glass">{children}</div>
        )}
      </FieldWindow>
    </>
  );
}

function Scores({ session }: { session: MatchSession }): VNode {
  const { players, clock } = useDisplay(session, scoresOf).value;
  const best = Math.max(...players.map(({ score }) => score));
  return (
    <div class="live-scores">
      <b class="glass" role="timer">
        {clock}
      </b>
      <LooksContext value={session.appearance.looks}>
        <Scoreboard
          label={t("hud.scores")}
          players={players}
          leaders={players.filter(({ score }) => score === best).map(({ seat }) => seat)}
        />
      </LooksContext>
    </div>
  );
}

function Overlay({ session }: { session: MatchSession }): VNode {
  const caption = useDisplay(session, captionOf).value;
  const { players } = useDisplay(session, scoresOf).value;
  return (
    <LooksContext value={session.appearance.looks}>
      {caption !== "" && <p class="caption glass">{caption}</p>}
      <CameraControls players={players} />
    </LooksContext>
  );
}

function captionOf(session: MatchSession): string {
  const { phase, kept, players, match, result } = session.game;
  const namesOf = (some: readonly Named[]): string => listText(some.map((each) => isolated(nameOf(each))));
  const pause = session.pause();
  if (session.outage) return t(`notice.${session.outage}`);
  if (pause?.waitingFor.length) return t("tournament.screen.waiting", { names: namesOf(pause.waitingFor) });
  if (phase === "running") return String(pause?.seconds ?? "");
  if (phase === "countdown")
    return String(Math.max(1, Math.min(COUNTDOWN_SECONDS, Math.ceil(session.secondsToStart()))));
  const missing = [...kept, ...players.filter(({ seat }) => snakeIn(match, seat)?.away)];
  if (phase === "waiting")
    return missing.length > 0 ? t("tournament.screen.waiting", { names: namesOf(missing) }) : "";
  const winners = result?.standings.filter(({ won }) => won) ?? [];
  return winners.length === 0
    ? ""
    : t(winners.length > 1 ? "tournament.screen.draw" : "tournament.screen.wins", {
        names: namesOf(winners),
      });
}

function scoresOf(session: MatchSession): { readonly players: ScoredPlayer[]; readonly clock: string } {
  const { players, kept, match } = session.game;
  return {
    clock: clockText(Math.ceil(session.secondsLeft)),
    players: [...players, ...kept]
      .sort((a, b) => a.seat - b.seat)
      .map((holder) => {
        const { score = 0, left = false, away = true } = snakeIn(match, holder.seat) ?? {};
        return {
          seat: holder.seat,
          name: nameOf(holder),
          own: false,
          bot: false,
          presence: left ? "left" : away ? "away" : "here",
          score,
        };
      }),
  };
}
