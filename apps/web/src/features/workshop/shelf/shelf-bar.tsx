import { useSignal } from "@preact/signals";
import { MAX_CODE_BYTES } from "@zmeika/client";
import type { VNode } from "preact";
import { NoticeText } from "../../../app/notice-bar.tsx";
import { useOwnPlayer } from "../../../app/own-player.ts";
import { IconButton } from "../../../ui/icon-button.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { LANGUAGE_TITLES, ShelfMenu } from "./shelf-menu.tsx";
import { isTooLarge, type Shelf } from "./shelf.ts";
import { t } from "./text.ts";
import { useUpload } from "./use-upload.ts";
import "./shelf.css";

export function ShelfBar({ shelf }: { shelf: Shelf }): VNode {
  const { storage } = useOwnPlayer();
  const isMenuOpen = useSignal(false);
  const { problems, upload } = useUpload(shelf);
  const { id, code } = shelf.current.value;
  const state = storage.hasUnsaved ? "unsaved" : "here";
  return (
    <div class="shelf">
      <div class="shelf-bar">
        <select
          aria-label={t("choose")}
          value={id}
          onChange={({ currentTarget }) => shelf.choose(currentTarget.value)}
        >
          {shelf.bots.value.map((bot) => (
            <option key={bot.id} value={bot.id}>
              {bot.name} · {LANGUAGE_TITLES[bot.language]}
            </option>
          ))}
        </select>
        <small data-state={state} title={t(`about.${state}`)}>
          {t(`state.${state}`)}
        </small>
        <IconButton
          icon="folder"
          label={t("menu")}
          aria-haspopup="dialog"
          onClick={() => (isMenuOpen.value = true)}
        />
      </div>
      {state === "unsaved" && <NoticeText notice={{ text: () => t("about.unsaved") }} />}
      {isTooLarge(code) && (
        <NoticeText notice={{ text: () => t("tooLarge", { most: MAX_CODE_BYTES / 1024 }) }} />
      )}
      {problems.value.length > 0 && (
        <div class="notice">
          <p role="alert">{problems.value.map((problem) => problem.text()).join(" ")}</p>
          <button type="button" aria-label={t("dismiss")} onClick={() => (problems.value = [])}>
            <Icon name="close" />
          </button>
        </div>
      )}
      {isMenuOpen.value && (
        <ShelfMenu
          shelf={shelf}
          about={t(`about.${state}`)}
          onUpload={upload}
          onClose={() => (isMenuOpen.value = false)}
        />
      )}
    </div>
  );
}
