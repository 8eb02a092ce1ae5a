import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../text/translate.ts";
import { IconButton } from "./icon-button.tsx";

interface Props {
  readonly title: string;
  /** A steerable dialog is not modal, so the snake can be steered while it is open. */
  readonly steerable?: boolean;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** The dialog is open for as long as it is rendered. The browser keeps the focus inside, and restores it afterwards. */
export function Dialog({ title, steerable, onClose, children }: Props): VNode {
  const titleId = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => (steerable ? dialog.current?.show() : dialog.current?.showModal()), [steerable]);

  return (
    <dialog
      ref={dialog}
      class="glass"
      aria-labelledby={titleId}
      data-steerable={steerable}
      onClose={onClose}
      onKeyDown={(event) => {
        if (event.key !== "Escape") return;
        // Otherwise the key would also close a dialog that lies around this one.
        if (dialog.current?.parentElement?.closest("dialog")) {
          event.preventDefault();
          event.stopPropagation();
        }
        dialog.current?.close();
      }}
    >
      <div class="stack">
        <div class="title-row">
          <h2 id={titleId}>{title}</h2>
          <IconButton icon="close" class="quiet" label={t("close")} onClick={() => dialog.current?.close()} />
        </div>
        {children}
      </div>
    </dialog>
  );
}
