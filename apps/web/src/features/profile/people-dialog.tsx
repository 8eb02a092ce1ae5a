import { useSignal } from "@preact/signals";
import type { CommonSession } from "@zmeika/client";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Attempts } from "../../app/attempts.ts";
import { NoticeText } from "../../app/notice-bar.tsx";
import { useOwnPlayer } from "../../app/own-player.ts";
import { nameOf } from "../../text/format.ts";
import { t } from "../../text/translate.ts";
import { ClaimedMark } from "../../ui/claimed-mark.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { IconButton } from "../../ui/icon-button.tsx";
import { Scroller } from "../../ui/scroller.tsx";
import { changing } from "./change.ts";

/** Opens the dialog that blocks or reports a player of this game. */
export function PeopleButton({ session }: { session: CommonSession }): VNode | null {
  const isOpen = useSignal(false);
  if (!useOwnPlayer().hasDatabase) return null;
  return (
    <>
      <IconButton
        icon="flag"
        class="quiet"
        label={t("people.title")}
        caption={t("people.word")}
        onClick={() => (isOpen.value = true)}
      />
      {isOpen.value && (
        <Dialog title={t("people.title")} onClose={() => (isOpen.value = false)}>
          <People session={session} />
        </Dialog>
      )}
    </>
  );
}

function People({ session }: { session: CommonSession }): VNode {
  const player = useOwnPlayer();
  const { account } = player.server;
  const attempts = useMemo(() => new Attempts(), []);
  const reported = useSignal<readonly string[]>([]);
  // The list stays as it was when the dialog opened, so that no row moves under a finger.
  const people = useMemo(() => session.people, [session]);
  useLayoutEffect(() => void player.refresh(), [player]);
  const me = player.me.value;
  const others = people.filter((each) => each.player !== me?.player);
  const change = changing(player, attempts);
  const report = async (id: string): Promise<void> => {
    await account.report(session.id, id);
    reported.value = [...reported.value, id];
  };
  return (
    <Scroller>
      <small>{t(others.length > 0 ? "people.hint" : "people.nobody")}</small>
      <NoticeText notice={attempts.notice.value} />
      <ul class="rows">
        {others.map((other) => {
          const isBlocked = account.isBlocked(other.player);
          const isReported = reported.value.includes(other.player);
          return (
            <li key={other.player}>
              <span class="grows">
                <bdi>{nameOf(other)}</bdi> {other.claimed && <ClaimedMark />}
              </span>
              <div class="actions">
                <button
                  type="button"
                  onClick={() =>
                    change(() => (isBlocked ? account.unblock(other.player) : account.block(other)))
                  }
                >
                  {t(isBlocked ? "people.unblock" : "people.block")}
                </button>
                <button
                  type="button"
                  aria-disabled={isReported}
                  onClick={() => isReported || change(() => report(other.player))}
                >
                  {t(isReported ? "people.reported" : "people.report")}
                </button>
              </div>
            </li>
          );
        })}
      </ul>
    </Scroller>
  );
}
