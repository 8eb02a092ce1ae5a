import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Visit } from "../state/visit.ts";
import { t } from "../text/translate.ts";
import { NoticeBar } from "./notice-bar.tsx";

const LIMIT_SHOWN_MS = 6000;

interface Props {
  readonly visit: Visit;
  readonly reconnecting: boolean;
  readonly children?: ComponentChildren;
}

export function Toasts({ visit, reconnecting, children }: Props): VNode {
  // These lie over the field, and nothing is left to do about them.
  const notice = visit.notice.value;
  useLayoutEffect(() => {
    if (notice?.kind !== "chatLimit" && notice?.kind !== "botLimit") return undefined;
    const timer = setTimeout(() => visit.dismissNotice(), LIMIT_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [notice, visit]);

  return (
    <div class="toasts">
      {children}
      {reconnecting && (
        <p class="notice" role="alert">
          {t("hud.reconnecting")}
        </p>
      )}
      <NoticeBar visit={visit} />
    </div>
  );
}
