import { useSignal } from "@preact/signals";
import type { ClassView, NamedBot, Pupil } from "@zmeika/client";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Attempts } from "../../../app/attempts.ts";
import { NoticeText } from "../../../app/notice-bar.tsx";
import { useOwnPlayer } from "../../../app/own-player.ts";
import { useLoaded } from "../../../app/use-loaded.ts";
import { t } from "../../../text/classes/index.ts";
import { isolated } from "../../../text/format.ts";
import { ignoreHeldEnter } from "../../../ui/held-enter.ts";
import { Icon } from "../../../ui/icon.tsx";
import { tryBrain, warmUp } from "../../engine/index.ts";
import { classLink, OWN_GAMES } from "../links.ts";
import { VersionList } from "../version-list.tsx";
import { deadlineText } from "../wording.ts";

interface Props {
  readonly view: ClassView;
  readonly own: Pupil;
  readonly bot: NamedBot;
  readonly show: (view: ClassView) => void;
  readonly reload: () => void;
  readonly onRestore: (bot: NamedBot) => void;
}

export function HandingIn({ view, own, bot, show, reload, onRestore }: Props): VNode {
  const { classes } = useOwnPlayer().server;
  const { id, msLeft, contestAt } = view;
  const attempts = useMemo(() => new Attempts(), []);
  const newest = own.versions[0]?.number;
  const { value: entry } = useLoaded(
    async () => (newest === undefined ? undefined : classes.version(id, own.id, newest)),
    [id, own.id, newest],
  );
  const isHandedIn = entry?.code === bot.code && entry.language === bot.language;
  // The check comes after the handing in, so that a slow PC cannot make a pupil miss the deadline.
  const sent = useSignal<NamedBot | null>(null);
  const checked = sent.value;
  const { value: problem } = useLoaded(
    async () => checked && warmUp(checked.language).then(() => tryBrain(checked)),
    [checked],
  );
  const handIn = async (): Promise<void> => {
    try {
      show(await classes.handIn(id, bot));
      sent.value = bot;
    } catch (error) {
      // A refusal means that the class has changed since it was last shown.
      reload();
      throw error;
    }
  };
  const isOpen = msLeft !== 0;
  useLayoutEffect(() => {
    if (isOpen) attempts.tell(null);
  }, [attempts, isOpen]);
  return (
    <>
      <p>{t("panel.you", { name: isolated(own.name) })}</p>
      {contestAt !== null && (
        <div class="actions">
          <a class="button" href={classLink(id, "results")}>
            {t("contest.results")}
          </a>
          <a class="button" href={classLink(id, "results") + OWN_GAMES}>
            {t("panel.ownGames")}
          </a>
        </div>
      )}
      <p>{deadlineText(view)}</p>
      <button
        type="button"
        class="primary hand-in"
        disabled={!isOpen}
        aria-busy={attempts.busy.value}
        onKeyDown={ignoreHeldEnter}
        onClick={() => attempts.run(handIn)}
      >
        <Icon name={isHandedIn ? "check" : "send"} />
        {t("panel.handIn", { name: isolated(bot.name) })}
      </button>
      <small role="status">{entry && t(isHandedIn ? "panel.same" : "panel.differs")}</small>
      <NoticeText
        notice={attempts.notice.value ?? (problem ? { text: () => t("panel.doesNotLoad") } : null)}
      />
      <VersionList
        versions={own.versions}
        onOpen={({ number }) => attempts.run(() => classes.version(id, own.id, number).then(onRestore))}
      />
    </>
  );
}
