import { useSignal } from "@preact/signals";
import { MAX_CODE_BYTES } from "@zmeika/client";
import type { VNode } from "preact";
import { NoticeText } from "../../../app/notice-bar.tsx";
import { useOwnPlayer } from "../../../app/own-player.ts";
import { isolated, refusalText } from "../../../text/format.ts";
import { IconButton } from "../../../ui/icon-button.tsx";
import { isTooLarge } from "./bot-folder.ts";
import { LANGUAGE_TITLES, ShelfMenu } from "./shelf-menu.tsx";
import type { Shelf } from "./shelf.ts";
import { syncOf } from "./sync.ts";
import { t } from "./text.ts";
import { useUpload } from "./use-upload.ts";
import { VersionsDialog } from "./versions-dialog.tsx";
import "./shelf.css";

export function ShelfBar({ shelf }: { shelf: Shelf }): VNode {
  const player = useOwnPlayer();
  const sync = syncOf(player);
  const isMenuOpen = useSignal(false);
  const showsVersions = useSignal(false);
  const { problems, upload } = useUpload(shelf);
  const { id, code } = shelf.current.value;
  const state = sync.state.value;
  const refusal = sync.refusal.value;
  const split = sync.split.value;
  const about = t(`about.${state}`) + (state === "here" && player.hasDatabase ? ` ${t("claim")}` : "");
  const messages = problems.value.map((problem) => problem.text());
  if (split) messages.push(t("split", { name: isolated(split.name), copy: isolated(split.copy) }));
  const dismiss = (): void => {
    problems.value = [];
    sync.split.value = null;
  };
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
        <small data-state={state} title={about}>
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
      {refusal && <NoticeText notice={{ text: () => `${t("refused")} ${refusalText(refusal)}` }} />}
      {messages.length > 0 && (
        <div class="notice">
          <p role="alert">{messages.join(" ")}</p>
          <button type="button" onClick={dismiss}>
            {t("dismiss")}
          </button>
        </div>
      )}
      {showsVersions.value && <VersionsDialog shelf={shelf} onClose={() => (showsVersions.value = false)} />}
      {isMenuOpen.value && (
        <ShelfMenu
          shelf={shelf}
          about={about}
          onUpload={upload}
          onVersions={() => (showsVersions.value = true)}
          onClose={() => (isMenuOpen.value = false)}
        />
      )}
    </div>
  );
}
