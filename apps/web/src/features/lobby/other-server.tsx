import { useSignal } from "@preact/signals";
import { AddressError, invitedRoom, keyInLink, keyLink, serverOrigin } from "@zmeika/client";
import type { VNode } from "preact";
import { LOBBY, urlOf } from "../../app/route.ts";
import { t } from "../../text/translate.ts";

type Check = "invalid" | "checking" | { readonly silent: URL } | null;

/** Opens the other server's own page, because that page is sure to use the same version of the protocol. */
export function OtherServer(): VNode {
  const address = useSignal("");
  const check = useSignal<Check>(null);

  const connect = async (typed: string): Promise<void> => {
    const url = urlIn(typed);
    check.value = url ? "checking" : "invalid";
    if (!url) return;
    const isThere = await answers(url.origin);
    if (address.value !== typed) return;
    check.value = isThere ? null : { silent: url };
    if (isThere) location.assign(url);
  };

  const found = check.value;
  return (
    <details class="other-server">
      <summary>{t("otherServer.title")}</summary>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          void connect(address.value);
        }}
      >
        <input
          required
          inputMode="url"
          autocapitalize="off"
          spellcheck={false}
          aria-label={t("otherServer.label")}
          aria-invalid={found === "invalid"}
          placeholder={t("otherServer.placeholder")}
          value={address.value}
          onInput={(event) => {
            address.value = event.currentTarget.value;
            check.value = null;
          }}
        />
        <button type="submit">{t("otherServer.connect")}</button>
      </form>
      {found === "checking" && <small role="status">{t("join.entering")}</small>}
      {found === "invalid" && <p role="alert">{t("otherServer.invalid")}</p>}
      {found && typeof found === "object" && (
        <p role="alert" ref={(alert) => alert?.scrollIntoView({ block: "nearest" })}>
          {t("otherServer.silent", { host: found.silent.host })}{" "}
          {/* A secure page may not ask a plain one, and an older server does not answer other pages. */}
          <a href={found.silent.href}>{t("otherServer.anyway")}</a>
        </p>
      )}
    </details>
  );
}

/** The URL keeps the game's id of an invitation, and the key of a personal link. */
function urlIn(address: string): URL | null {
  try {
    const origin = serverOrigin(address);
    const key = keyInLink(address);
    return new URL(key === null ? urlOf(invitedRoom(address) ?? LOBBY, origin) : keyLink(origin, key));
  } catch (error) {
    if (error instanceof AddressError) return null;
    throw error;
  }
}

function answers(origin: string): Promise<boolean> {
  const worker = new Worker(new URL("./probe-worker.ts", import.meta.url), { type: "module" });
  worker.postMessage(origin);
  return new Promise<boolean>((resolve) => {
    worker.onmessage = ({ data }: MessageEvent<boolean>) => resolve(data);
    worker.onerror = () => resolve(false);
  }).finally(() => worker.terminate());
}
