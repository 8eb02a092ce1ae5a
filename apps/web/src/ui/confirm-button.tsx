import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { t } from "../text/translate.ts";
import { Dialog } from "./dialog.tsx";

interface Props {
  readonly label: string;
  /** This word is shown instead of a label that is too long for a row. */
  readonly word?: string;
  readonly warning: string;
  readonly onConfirm: () => void;
}

/** Asks for confirmation before an action that cannot be undone. */
export function ConfirmButton({ label, word, warning, onConfirm }: Props): VNode {
  const isAsking = useSignal(false);
  const ask = (): void => void (isAsking.value = true);
  const close = (): void => void (isAsking.value = false);
  return (
    <>
      <button type="button" class={word && "word"} aria-label={word && label} onClick={ask}>
        {word ?? label}
      </button>
      {isAsking.value && (
        <Dialog title={label} onClose={close}>
          <p>{warning}</p>
          <div class="actions">
            <button
              type="button"
              autofocus
              onClick={({ currentTarget }) => currentTarget.closest("dialog")?.close()}
            >
              {t("cancel")}
            </button>
            <button
              type="button"
              class="danger"
              onClick={({ currentTarget }) => {
                currentTarget.closest("dialog")?.close();
                onConfirm();
              }}
            >
              {label}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
