import type { VNode } from "preact";
import { isolated, momentText } from "../../text/format.ts";
import { t } from "../../text/editor/index.ts";
import { ConfirmButton } from "../../ui/confirm-button.tsx";
import { MapPreview } from "../../ui/map-preview.tsx";
import { draftTitle } from "./draft-title.ts";
import type { Drafts } from "./drafts.ts";

/** Shows the drafts as pictures, which open or delete them. */
export function DraftList({ drafts, onOpen }: { drafts: Drafts; onOpen: () => void }): VNode {
  return (
    <ul class="tiles" aria-label={t("editor.drafts.title")}>
      {drafts.all.map((draft) => {
        const name = draftTitle(draft);
        return (
          <li key={draft.id}>
            <button
              type="button"
              aria-current={draft === drafts.current}
              onClick={() => {
                drafts.open(draft);
                onOpen();
              }}
            >
              <MapPreview map={draft.map.value} />
              <bdi>{name}</bdi>
              {draft.isUnsaved.value ? (
                <small class="unsaved">{t("editor.drafts.unsavedMark")}</small>
              ) : (
                <small>{momentText(new Date(draft.changedAt))}</small>
              )}
            </button>
            <ConfirmButton
              word={t("remove")}
              label={t("editor.drafts.remove")}
              warning={t("editor.drafts.removeWarning", { name: isolated(name) })}
              onConfirm={() => drafts.remove(draft)}
            />
          </li>
        );
      })}
    </ul>
  );
}
