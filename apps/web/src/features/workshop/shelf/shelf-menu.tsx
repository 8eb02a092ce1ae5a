import { useSignal } from "@preact/signals";
import { BOT_LANGUAGES, type BotLanguage, MAX_BOT_NAME_LENGTH, MOST_SAVED_BOTS } from "@zmeika/client";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { isolated } from "../../../text/format.ts";
import { ConfirmButton } from "../../../ui/confirm-button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { Scroller } from "../../../ui/scroller.tsx";
import { download } from "../../replay/replay-file.ts";
import { starterCode } from "../starters.ts";
import { fileNameOf } from "../../engine/file-name.ts";

import type { Shelf } from "./shelf.ts";
import { t } from "./text.ts";

export const LANGUAGE_TITLES: Readonly<Record<BotLanguage, string>> = {
  python: "Python",
  javascript: "JavaScript",
};

interface Props {
  readonly shelf: Shelf;
  /** This says where the bots are saved. */
  readonly about: string;
  readonly onUpload: (files: readonly File[]) => void;
  readonly onVersions: () => void;
  readonly onClose: () => void;
}

export function ShelfMenu({ shelf, about, onUpload, onVersions, onClose }: Props): VNode {
  const picker = useRef<HTMLInputElement>(null);

  const newName = useSignal<string | null>(null);
  const bot = shelf.current.value;
  const isFull = shelf.bots.value.length >= MOST_SAVED_BOTS;
  const close = (): void => picker.current?.closest("dialog")?.close();
  const closing = (act: () => void) => (): void => {
    act();
    close();
  };
  return (
    <Dialog title={t("menu")} onClose={onClose}>
      <Scroller>
        <form
          class="shelf-name"
          onSubmit={(event) => {
            event.preventDefault();
            if (newName.value !== null) shelf.rename(newName.value);
            close();
          }}
        >
          <input
            aria-label={t("name")}
            required
            maxLength={MAX_BOT_NAME_LENGTH}
            value={newName.value ?? bot.name}
            onInput={({ currentTarget }) => (newName.value = currentTarget.value)}
          />
          <button type="submit">{t("rename")}</button>
        </form>
        <div class="shelf-actions">
          <button type="button" onClick={closing(onVersions)}>
            {t("versions.title")}
          </button>
          <button type="button" onClick={closing(() => download({ name: fileNameOf(bot), text: bot.code }))}>
            {t("download")}
          </button>
          <button type="button" disabled={isFull} onClick={closing(() => shelf.add(bot))}>
            {t("copy")}
          </button>
          <ConfirmButton
            label={t("remove")}
            warning={t("removeWarning", { name: isolated(bot.name) })}
            onConfirm={closing(() => shelf.remove(bot.id))}
          />
        </div>
        <h3 class="rubric">{t("newBot")}</h3>
        <div class="actions">
          {BOT_LANGUAGES.map((language) => (
            <button
              key={language}
              type="button"
              disabled={isFull}
              onClick={closing(() =>
                shelf.add({ name: t("firstName"), language, code: starterCode(language) }),
              )}
            >
              {LANGUAGE_TITLES[language]}
            </button>
          ))}
          <button type="button" disabled={isFull} onClick={() => picker.current?.click()}>
            {t("upload")}
          </button>
        </div>
        <input
          ref={picker}
          type="file"
          multiple
          hidden
          onChange={closing(() => onUpload(Array.from(picker.current?.files ?? [])))}
        />
        {isFull && <small>{t("full", { most: MOST_SAVED_BOTS })}</small>}
        <small>{about}</small>
      </Scroller>
    </Dialog>
  );
}
