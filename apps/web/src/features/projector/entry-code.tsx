import { entryCodeOf } from "@zmeika/client";
import type { VNode } from "preact";
import { useOwnPlayer } from "../../app/own-player.ts";
import { Loading } from "../../app/page-screen.tsx";
import { useLoaded } from "../../app/use-loaded.ts";
import { t } from "../../text/contests/index.ts";
import { QrCode } from "../../ui/qr-code.tsx";

interface Props {
  readonly id: string;
  /** The QR code leads to this address of the page. */
  readonly link: string;
  /** This names the code. */
  readonly label: string;
  /** Says where to type the code. */
  readonly directions: (host: string) => string;
}

/** Tells the room how to enter. If no phone can reach this address, it tells the organiser what to do instead. */
export function EntryCode({ id, link, label, directions }: Props): VNode {
  const { server } = useOwnPlayer();
  const { value: reach, ...loading } = useLoaded(() => server.api.invite(), []);
  return (
    <div class="entry-code">
      {!reach ? (
        <Loading {...loading} isDone={false} />
      ) : reach.origin === null ? (
        <div class="unreachable" role="alert">
          <h2>{t("tournament.screen.unreachable")}</h2>
          <p>{t(reach.isRemote ? "tournament.screen.openByAddress" : "tournament.screen.startOnNetwork")}</p>
          {!reach.isRemote && <code>{`${reach.command} serve --host 0.0.0.0`}</code>}
        </div>
      ) : (
        <>
          <QrCode text={new URL(link, reach.origin).href} label={t("invite.qr")} />
          <p>{directions(new URL(reach.origin).host)}</p>
        </>
      )}
      {reach?.origin === null && <p>{label}</p>}
      <b>{entryCodeOf(id)}</b>
    </div>
  );
}
