import { useSignal } from "@preact/signals";
import { broadcast, type Named, type Sessions } from "@zmeika/client";
import { COUNTDOWN_SECONDS, snakeIn } from "@zmeika/rules";
import type { ComponentChildren, ComponentProps, VNode } from "preact";
import { useCallback, useLayoutEffect, useRef } from "preact/hooks";
import { useOwnPlayer } from "../../app/own-player.ts";
import { FieldWindow } from "../../app/stage/field-window.tsx";
import { useFrameSource } from "../../app/stage/stage-context.ts";
import { isolated, listText, nameOf } from "../../text/format.ts";
import { t } from "../../text/contests/index.ts";
import { GameView, verdictText } from "../projector/game-view.tsx";
import { Interlude } from "../projector/projector.tsx";
import { useDisplay } from "../room/use-display.ts";

type MatchSession = Sessions["match"];
type NameFor = (holder: Named & { readonly seat: number }) => string;

interface Props {
  /** The best game comes first. */
  readonly rooms: readonly string[];
  /** Returns the names of a game's entrants by seat, so that they read as in the standings. */
  readonly seatedIn?: (room: string) => readonly string[] | undefined;
  /** The children are shown while there is no game to show. */
  readonly children: ComponentChildren;
}

/** Shows the best of these games on the stage, with its clock and its scores. */
export function LiveGame({ rooms, seatedIn, children }: Props): VNode {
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
  if (watched) return <Watched key={watched.id} session={watched} names={seatedIn?.(watched.id)} />;
  return (
    <FieldWindow>
      <Interlude>{children}</Interlude>
    </FieldWindow>
  );
}

function Watched({ session, names }: { session: MatchSession; names: readonly string[] | undefined }): VNode {
  // The tournament stops listing a game while its result is still on the screen.
  const known = useRef(names);
  known.current = names ?? known.current;
  const read = useCallback(
    () => displayOf(session, (holder) => known.current?.[holder.seat] ?? nameOf(holder)),
    [session],
  );
  return <GameView {...useDisplay(session, read).value} looks={session.appearance.looks} />;
}

function displayOf(session: MatchSession, nameFor: NameFor): Omit<ComponentProps<typeof GameView>, "looks"> {
  const { players, kept, match } = session.game;
  return {
    secondsLeft: Math.ceil(session.secondsLeft),
    caption: captionOf(session, nameFor),
    players: [...players, ...kept]
      .sort((a, b) => a.seat - b.seat)
      .map((holder) => {
        const { score = 0, left = false, away = true } = snakeIn(match, holder.seat) ?? {};
        return {
          seat: holder.seat,
          name: nameFor(holder),
          presence: left ? "left" : away ? "away" : "here",
          score,
        };
      }),
  };
}

function captionOf(session: MatchSession, nameFor: NameFor): string {
  const { phase, kept, players, match, result } = session.game;
  const missing = [...kept, ...players.filter(({ seat }) => snakeIn(match, seat)?.away)];
  const pause = session.pause();
  if (session.outage) return t(`notice.${session.outage}`);
  if (missing.length > 0 && (phase === "waiting" || pause?.waitingFor.length))
    return t("tournament.screen.waiting", {
      names: listText(missing.map((each) => isolated(nameFor(each)))),
    });
  if (phase === "countdown")
    return String(Math.max(1, Math.min(COUNTDOWN_SECONDS, Math.ceil(session.secondsToStart()))));
  if (phase !== "finished") return String(pause?.seconds ?? "");
  return verdictText(result?.standings.filter(({ won }) => won).map(nameFor) ?? []);
}
