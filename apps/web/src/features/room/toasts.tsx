import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Navigation } from "../../app/navigation.ts";
import { NoticeBar } from "../../app/notice-bar.tsx";
import { t } from "../../text/translate.ts";

const LIMIT_SHOWN_MS = 6000;

interface Props {
  readonly navigation: Navigation;
  readonly reconnecting: boolean;
  readonly children?: ComponentChildren;
}

export function Toasts({ navigation, reconnecting, children }: Props): VNode {
  // These lie over the field, and nothing is left to do about them.
  const notice = navigation.notice.value;
  useLayoutEffect(() => {
    if (notice?.kind !== "chatLimit" && notice?.kind !== "botLimit") return undefined;
    const timer = setTimeout(() => navigation.dismissNotice(), LIMIT_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [notice, navigation]);

  return (
    <div class="toasts">
      {children}
      {reconnecting && (
        <p class="notice" role="alert">
          {t("hud.reconnecting")}
        </p>
      )}
      <NoticeBar navigation={navigation} />
    </div>
  );
}
