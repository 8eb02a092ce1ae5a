import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../text/translate.ts";
import { Icon } from "../ui/icon.tsx";
import type { Navigation } from "./navigation.ts";
import type { Notice } from "./notice.ts";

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
      <p role="alert">{notice.text()}</p>
      <button type="button" aria-label={t("notice.dismiss")} onClick={() => navigation.attempts.tell(null)}>
        <Icon name="close" />
      </button>
    </div>
  );
}

/** Shows a notice that needs no button to dismiss it, as in a dialog. */
export function NoticeText({ notice }: { notice: Notice | null }): VNode | null {
  return (
    notice && (
      <p class="notice" role="alert">
        {notice.text()}
      </p>
    )
  );
}
