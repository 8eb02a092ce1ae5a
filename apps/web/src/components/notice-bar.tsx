import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Visit } from "../state/visit.ts";
import { t } from "../text/translate.ts";
import { Icon } from "./icon.tsx";

export function NoticeBar({ visit }: { visit: Visit }): VNode | null {
  const notice = visit.notice.value;
  const bar = useRef<HTMLDivElement>(null);
  // The button that led to it may be far down a menu that scrolls.
  useLayoutEffect(() => {
    bar.current?.scrollIntoView({ block: "nearest" });
  }, [notice]);
  if (!notice) return null;
  return (
    <div ref={bar} class="notice">
      <p role="alert">{t(`notice.${notice.kind}`, { detail: notice.detail ?? "" })}</p>
      <button type="button" aria-label={t("notice.dismiss")} onClick={() => visit.dismissNotice()}>
        <Icon name="close" />
      </button>
    </div>
  );
}
