import { useSignal } from "@preact/signals";
import { AddressError, serverOrigin } from "@zmeika/client";
import type { VNode } from "preact";
import { t } from "../../text/translate.ts";

/** Goes to the other server's own page, which is sure to speak its version of the protocol. */
export function OtherServer(): VNode {
  const address = useSignal("");
  const invalid = useSignal(false);

  const connect = (event: Event): void => {
    event.preventDefault();
    try {
      location.assign(serverOrigin(address.value));
    } catch (error) {
      if (!(error instanceof AddressError)) throw error;
      invalid.value = true;
    }
  };

  return (
    <details class="other-server">
      <summary>{t("otherServer.title")}</summary>
      <form onSubmit={connect}>
        <input
          required
          inputMode="url"
          autocapitalize="off"
          spellcheck={false}
          aria-label={t("otherServer.label")}
          aria-invalid={invalid.value}
          placeholder={t("otherServer.placeholder")}
          value={address.value}
          onInput={(event) => {
            address.value = event.currentTarget.value;
            invalid.value = false;
          }}
        />
        <button type="submit">{t("otherServer.connect")}</button>
      </form>
      {invalid.value && <p role="alert">{t("otherServer.invalid")}</p>}
    </details>
  );
}
