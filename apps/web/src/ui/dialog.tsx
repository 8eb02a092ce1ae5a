import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../text/translate.ts";
import { IconButton } from "./icon-button.tsx";

interface Props {
  readonly title: string;
  /** The snake can be steered while it is up. */
  readonly steerable?: boolean;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** Modal for as long as it is rendered. The browser keeps the focus inside, and gives it back. */
export function Dialog({ title, steerable, onClose, children }: Props): VNode {
  const titleId = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);

  return (
    <dialog ref={dialog} class="glass" aria-labelledby={titleId} data-steerable={steerable} onClose={onClose}>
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
