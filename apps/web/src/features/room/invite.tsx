import { useSignal } from "@preact/signals";
import type { GameServer, InviteInfo } from "@zmeika/client";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type RoomRoute, urlOf } from "../../app/route.ts";
import { t } from "../../text/translate.ts";
import { CopyLink } from "../../ui/copy-link.tsx";
import { QrCode } from "../../ui/qr-code.tsx";

type Reach = (InviteInfo & { readonly origin: string | null }) | "loading" | "failed";

interface Props {
  readonly route: RoomRoute;
  readonly server: GameServer;
  /** This command-line flag passes the game's id to a bot. */
  readonly flag?: string;
}

/** Shows a game's link for a friend, or why there is none, and the command that seats a bot. */
export function Invite({ route, server, flag = "--room" }: Props): VNode {
  const answer = useSignal<Reach>("loading");
  useLayoutEffect(() => {
    server.api.invite().then(
      (info) => (answer.value = info),
      () => (answer.value = "failed"),
    );
  }, [server, answer]);

  const reach = answer.value;
  if (reach === "loading") return <small role="status">{t("invite.loading")}</small>;
  const { origin, isRemote, command } =
    reach === "failed" ? { origin: null, isRemote: true, command: "zmeika" } : reach;
  const url = urlOf(route, origin ?? server.origin);
  return (
    <>
      <div class="invite">
        {origin && <QrCode text={url} label={t("invite.qr")} />}
        <div>
          <CopyLink url={url} />
          <small>{t(origin ? "invite.scan" : isRemote ? "invite.localName" : "invite.local")}</small>
          {!origin && !isRemote && <code>{`${command} serve --host 0.0.0.0`}</code>}
        </div>
      </div>
      <details>
        <summary>{t("invite.program")}</summary>
        <small>{t(isRemote ? "invite.whereInstalled" : "invite.whereStarted")}</small>
        <code>{`${command} bot --server ${server.origin} ${flag} ${route.id}`}</code>
      </details>
    </>
  );
}
