import { useSignal } from "@preact/signals";
import { GameServer, Refusal } from "@zmeika/client";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../text/translate.ts";
import type { Navigation } from "./navigation.ts";
import type { Notice } from "./notice.ts";

const ASK_AGAIN_MS = 2000;

export function NoticeBar({ navigation }: { navigation: Navigation }): VNode | null {
  const notice = navigation.attempts.notice.value;
  const bar = useRef<HTMLDivElement>(null);
  // The button that led to it may be far down a menu that scrolls.
  useLayoutEffect(() => {
    bar.current?.scrollIntoView({ block: "nearest" });
  }, [notice]);
  if (!notice) return null;
  return (
    <div ref={bar} class="notice">
      <p role="alert">
        <NoticeWords notice={notice} />
      </p>
      <button type="button" onClick={() => navigation.attempts.tell(null)}>
        {t("notice.dismiss")}
      </button>
    </div>
  );
}

/** Shows a notice that needs no button to dismiss it, as in a dialog. */
export function NoticeText({ notice }: { notice: Notice | null }): VNode | null {
  return (
    notice && (
      <p class="notice" role="alert">
        <NoticeWords notice={notice} />
      </p>
    )
  );
}

/** A notice that the server does not answer keeps asking it, and says whether it is back. */
export function NoticeWords({ notice }: { notice: Notice }): VNode {
  const isBack = useSignal(false);
  useLayoutEffect(() => {
    if (!notice.isUnanswered) return undefined;
    const { api } = new GameServer(location.origin);
    const ask = (): void => {
      if (document.hidden) return;
      api.features().then(
        () => (isBack.value = true),
        (error: unknown) => (isBack.value &&= error instanceof Refusal),
      );
    };
    isBack.value = false;
    const timer = setInterval(ask, ASK_AGAIN_MS);
    return () => clearInterval(timer);
  }, [notice.isUnanswered, isBack]);
  return <>{notice.isUnanswered && isBack.value ? t("notice.answersAgain") : notice.text()}</>;
}
