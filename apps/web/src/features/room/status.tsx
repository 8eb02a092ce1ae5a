import type { ComponentChildren, VNode } from "preact";
import { t } from "../../text/translate.ts";
import type { LinkDisplay } from "./use-display.ts";

export function Status({ link, children }: { link: LinkDisplay; children?: ComponentChildren }): VNode {
  return (
    <div class="status">
      {children}
      {!link.outage && <small class="ping">{t("hud.ping", { ms: link.pingMs })}</small>}
    </div>
  );
}
