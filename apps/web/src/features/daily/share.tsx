import type { VNode } from "preact";
import { t } from "../../text/daily/index.ts";
import { CopyLink } from "../../ui/copy-link.tsx";

export function Share({ line }: { line: string }): VNode {
  return (
    <div class="daily-share">
      <small aria-hidden="true">{t("daily.share")}</small>
      <CopyLink key={line} url={line} label={t("daily.share")} />
    </div>
  );
}
