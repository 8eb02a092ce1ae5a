import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { t } from "../text/translate.ts";
import { Dialog } from "./dialog.tsx";
import { IconButton } from "./icon-button.tsx";
import type { IconName } from "./icon.tsx";

interface Props {
  readonly label: string;
  /** The icon is shown instead of the label. */
  readonly icon?: IconName;
  readonly warning: string;
  readonly onConfirm: () => void;
}

/** Asks for confirmation before an action that cannot be undone. */
export function ConfirmButton({ label, icon, warning, onConfirm }: Props): VNode {
  const isAsking = useSignal(false);
  const ask = (): void => void (isAsking.value = true);
  const close = (): void => void (isAsking.value = false);
  return (
    <>
      {icon ? (
        <IconButton icon={icon} label={label} onClick={ask} />
      ) : (
        <button type="button" onClick={ask}>
          {label}
        </button>
      )}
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
