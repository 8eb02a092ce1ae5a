import { useSignal } from "@preact/signals";
import type { GameServer } from "@zmeika/client";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type RoomRoute, urlOf } from "../../app/route.ts";
import { t } from "../../text/translate.ts";
import { CopyLink } from "../../ui/copy-link.tsx";
import { QrCode } from "../../ui/qr-code.tsx";

type Reach = { readonly origin: string } | "loading" | "local" | "failed";

/** A game's link as a friend's device needs it, or why there is no such link. */
export function Invite({ route, server }: { route: RoomRoute; server: GameServer }): VNode {
  const answer = useSignal<Reach>("loading");
  useLayoutEffect(() => {
    server.api.shareableOrigin().then(
      (origin) => (answer.value = origin ? { origin } : "local"),
      () => (answer.value = "failed"),
    );
  }, [server, answer]);

  const reach = answer.value;
  if (reach === "loading") return <small role="status">{t("invite.loading")}</small>;
  const shareable = typeof reach === "object";
  const url = urlOf(route, shareable ? reach.origin : server.origin);
  return (
    <div class="invite">
      {shareable && <QrCode text={url} label={t("invite.qr")} />}
      <div>
        <CopyLink url={url} />
        <small>{shareable ? t("invite.scan") : t(`invite.${reach}`)}</small>
        {reach === "local" && <code>npm start -- --host 0.0.0.0</code>}
      </div>
    </div>
  );
}
