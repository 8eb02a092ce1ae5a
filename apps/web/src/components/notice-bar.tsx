import type { VNode } from "preact";
import type { Visit } from "../state/visit.ts";
import { t } from "../text/translate.ts";
import { Icon } from "./icon.tsx";

export function NoticeBar({ visit }: { visit: Visit }): VNode | null {
  const notice = visit.notice.value;
  if (!notice) return null;
  return (
    <div class="notice">
      <p role="alert">{t(`notice.${notice.kind}`, { detail: notice.detail ?? "" })}</p>
      <button type="button" aria-label={t("notice.dismiss")} onClick={() => visit.dismissNotice()}>
        <Icon name="close" />
      </button>
    </div>
  );
}
