import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../text/translate.ts";

interface Props {
  readonly url: string;
  readonly label?: string;
  /** The link is copied as soon as it appears, because the player has just asked for that. */
  readonly atOnce?: boolean;
}

export function CopyLink({ url, label = t("invite.link"), atOnce = false }: Props): VNode {
  const input = useRef<HTMLInputElement>(null);
  const outcome = useSignal<"copied" | "copyByHand" | null>(null);

  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(url);
      outcome.value = "copied";
    } catch {
      const focused = document.activeElement;
      input.current?.select();
      // oxlint-disable-next-line typescript/no-deprecated -- Plain HTTP has no clipboard API.
      outcome.value = document.execCommand("copy") ? "copied" : "copyByHand";
      // The field would keep the screen's keys for itself.
      if (outcome.value === "copied" && focused instanceof HTMLElement) focused.focus();
    }
  };

  useLayoutEffect(() => {
    if (atOnce) void copy();
  }, [url, atOnce]);

  return (
    <div class="copy-link">
      <input
        ref={input}
        readOnly
        aria-label={label}
        value={url}
        onFocus={(event) => event.currentTarget.select()}
      />
      <button type="button" onClick={() => void copy()}>
        {t("invite.copy")}
      </button>
      <small role="status">{outcome.value && t(`invite.${outcome.value}`)}</small>
    </div>
  );
}
