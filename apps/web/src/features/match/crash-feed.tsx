import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { isolated } from "../../text/format.ts";
import { t } from "../../text/translate.ts";
import { Icon } from "../../ui/icon.tsx";
import type { ShownPlayer } from "../../ui/player-tag.tsx";
import { Swatch } from "../../ui/swatch.tsx";
import type { CrashLine } from "./use-crashes.ts";

const OWN_CRASH_MS = 2500;

interface Props {
  readonly crashes: readonly CrashLine[];
  readonly players: readonly ShownPlayer[];
}

export function CrashFeed({ crashes, players }: Props): VNode {
  const nameIn = (seat: number | null): string =>
    isolated(players.find((player) => player.seat === seat)?.name ?? "");
  // Both snakes report a head-on crash, and one line names them both.
  const isEcho = ({ cause, tick, seat, culprit }: CrashLine): boolean =>
    cause === "head-on" &&
    crashes.some((other) => other.tick === tick && other.seat === culprit && other.seat < seat);
  return (
    <div class="feed" role="log" aria-label={t("match.feed.title")}>
      {crashes
        .filter((line) => !isEcho(line))
        .map(({ tick, seat, cause, culprit }) => (
          <p key={`${tick} ${seat}`}>
            <Swatch seat={seat} />
            <span>{t(`match.feed.${cause}`, { name: nameIn(seat), other: nameIn(culprit) })}</span>
          </p>
        ))}
    </div>
  );
}

/** Briefly shows the points that the player's own crash cost, at the edge of the field. */
export function OwnCrash({ crash: { seat, cause, lost } }: { crash: CrashLine }): VNode {
  const isCaught = cause === "hunter";
  const isOver = useSignal(false);
  useLayoutEffect(() => {
    const timer = setTimeout(() => (isOver.value = true), OWN_CRASH_MS);
    return () => clearTimeout(timer);
  }, [isOver]);
  return (
    <p class="own-crash glass" role="status" data-caught={isCaught} hidden={isOver.value}>
      <Swatch seat={seat} />
      {isCaught && <Icon name="ghost" />}
      <b>{t(isCaught ? "match.crash.caught" : "match.crash.crashed")}</b>
      {lost > 0 && t("match.crash.lost", { count: lost })}
    </p>
  );
}
