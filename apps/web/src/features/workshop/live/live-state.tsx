import { useSignal } from "@preact/signals";
import { clockText, type MatchSession, type Appearance, type Outage, type Phase } from "@zmeika/client";
import { snakeIn } from "@zmeika/rules";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { leaveWarning } from "../../../app/navigation.ts";
import { useOwnPlayer } from "../../../app/own-player.ts";
import { useFrameSource } from "../../../app/stage/stage-context.ts";
import { levelTitle, nameOf } from "../../../text/format.ts";
import { t } from "../../../text/live/index.ts";
import { t as common } from "../../../text/translate.ts";
import { ConfirmButton } from "../../../ui/confirm-button.tsx";
import { LooksContext } from "../../../ui/swatch.tsx";
import { Invite } from "../../room/invite.tsx";
import { Scoreboard, type ScoredPlayer } from "../../room/scoreboard.tsx";
import { useDisplay } from "../../room/use-display.ts";
import { Faults } from "./live-results.tsx";
import type { LiveRun } from "./live-run.ts";

const FILLER = "normal";

/** Shows what a running bot is doing now. */
export function LiveState({ run }: { run: LiveRun }): VNode {
  const session = run.session.value;
  if (session) return <Seated key={session} run={run} session={session} />;
  const isEntered = run.entry.value !== null;
  const state = isEntered ? "entered" : run.plan.venue === "ladder" ? "searching" : "joining";
  return <Heading run={run} state={t(`state.${state}`)} isLosing={false} />;
}

interface Display {
  readonly id: string;
  readonly state: Phase | "paused";
  readonly outage: Outage | null;
  readonly clock: string;
  readonly isLosing: boolean;
  readonly hasOpenSeats: boolean;
  readonly mayFill: boolean;
  readonly looks: Appearance["looks"];
  readonly players: readonly ScoredPlayer[];
}

function displayOf(session: MatchSession): Display {
  const { phase, players, match } = session.game;
  return {
    id: session.id,
    state: session.pause() ? "paused" : phase,
    outage: session.outage,
    clock: clockText(session.secondsLeft),
    isLosing: session.leavingLoses,
    hasOpenSeats: session.openSeats > 0,
    mayFill: session.mayFillWithBots,
    looks: session.appearance.looks,
    players: players.map((player) => {
      const { score = 0, left = false, away = false } = snakeIn(match, player.seat) ?? {};
      const presence = left ? "left" : away ? "away" : "here";
      const { seat, claimed, bot } = player;
      return { seat, claimed, name: nameOf(player), score, presence, own: false, bot: bot !== "" };
    }),
  };
}

function Seated({ run, session }: { run: LiveRun; session: MatchSession }): VNode {
  const { server } = useOwnPlayer();
  const { id, state, outage, clock, isLosing, hasOpenSeats, mayFill, looks, players } = useDisplay(
    session,
    displayOf,
  ).value;
  // The workshop's other tabs have the field while they are open.
  const box = useRef<HTMLDivElement>(null);
  const isShown = useSignal(false);
  useLayoutEffect(() => {
    // A ResizeObserver would loop, because the answer changes the size of the field.
    const observer = new IntersectionObserver(() => (isShown.value = Boolean(box.current?.offsetWidth)));
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, [isShown]);
  useFrameSource(() => (isShown.value ? { frameAt: () => session.frame() } : null), [session, isShown.value]);

  const best = Math.max(...players.map(({ score }) => score));
  return (
    <div ref={box} class="stack" data-has-field={isShown.value}>
      <Heading
        run={run}
        state={outage ? common(`notice.${outage}`) : t(`state.${state}`)}
        isLosing={isLosing}
      >
        {state === "running" && <time>{clock}</time>}
      </Heading>
      <LooksContext value={looks}>
        <Scoreboard
          label={common("hud.scores")}
          players={players}
          leaders={players.filter(({ score }) => score === best).map(({ seat }) => seat)}
        />
      </LooksContext>
      <Faults faults={run.faults.value} />
      {mayFill && (
        <button type="button" onClick={() => session.fillWithBots(FILLER)}>
          {t("fill", { level: levelTitle(FILLER) })}
        </button>
      )}
      {hasOpenSeats && <Invite route={{ screen: "game", id }} server={server} />}
    </div>
  );
}

interface HeadingProps {
  readonly run: LiveRun;
  readonly state: string;
  readonly isLosing: boolean;
  readonly children?: VNode | false;
}

/** While stopping would lose a match, Stop and every way out of the page ask first. */
function Heading({ run, state, isLosing, children }: HeadingProps): VNode {
  const phase = run.entry.value?.tournament.phase;
  const stake = isLosing ? "match" : phase && phase !== "finished" ? "tournament" : null;
  useLayoutEffect(() => {
    if (!stake) return undefined;
    const ask = (event: Event): void => event.preventDefault();
    addEventListener("beforeunload", ask);
    leaveWarning.value = () => t(`stake.${stake}`);
    return () => {
      removeEventListener("beforeunload", ask);
      leaveWarning.value = null;
    };
  }, [stake]);
  return (
    <div class="live-heading">
      <p role="status">{state}</p>
      {children}
      {stake ? (
        <ConfirmButton label={t("stop")} warning={t(`stake.${stake}`)} onConfirm={() => run.stop()} />
      ) : (
        <button type="button" onClick={() => run.stop()}>
          {t("stop")}
        </button>
      )}
    </div>
  );
}
