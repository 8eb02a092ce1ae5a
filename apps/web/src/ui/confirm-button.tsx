import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { t } from "../text/translate.ts";
import { Dialog } from "./dialog.tsx";

interface Props {
  readonly label: string;
  readonly warning: string;
  readonly onConfirm: () => void;
}

/** For what cannot be undone. */
export function ConfirmButton({ label, warning, onConfirm }: Props): VNode {
  const isAsking = useSignal(false);
  const close = (): void => void (isAsking.value = false);
  return (
    <>
      <button type="button" onClick={() => (isAsking.value = true)}>
        {label}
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
