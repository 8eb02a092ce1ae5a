import type { Outage } from "@zmeika/client";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Navigation } from "../../app/navigation.ts";
import { NoticeBar } from "../../app/notice-bar.tsx";
import { t } from "../../text/translate.ts";

const FLEETING_MS = 6000;

interface Props {
  readonly navigation: Navigation;
  readonly outage: Outage | null;
  readonly children?: ComponentChildren;
}

export function Toasts({ navigation, outage, children }: Props): VNode {
  // Toasts are shown over the field.
  const notice = navigation.attempts.notice.value;
  useLayoutEffect(() => {
    if (!notice?.fleeting) return undefined;
    const timer = setTimeout(() => navigation.attempts.tell(null), FLEETING_MS);
    return () => clearTimeout(timer);
  }, [notice, navigation]);

  return (
    <div class="toasts">
      {children}
      {outage && (
        <p class="notice" role="alert">
          {t(`notice.${outage}`)}
        </p>
      )}
      <NoticeBar navigation={navigation} />
    </div>
  );
}
