import { useSignal } from "@preact/signals";
import { MAX_MAP_BYTES, MAX_MAP_NAME_LENGTH } from "@zmeika/client";
import {
  type Catalogue,
  type GameMap,
  MapError,
  MAX_MAP_SIDE,
  readDrawing,
  seededRandom,
  shippedMaps,
} from "@zmeika/rules";
import type { VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { Attempts } from "../../app/attempts.ts";
import { NoticeText } from "../../app/notice-bar.tsx";
import type { Notice } from "../../app/notice.ts";
import { useOwnPlayer } from "../../app/own-player.ts";
import { mapTitle, problemWords } from "../../text/format.ts";
import { t } from "../../text/translate.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { IconButton } from "../../ui/icon-button.tsx";
import { MapPreview } from "../../ui/map-preview.tsx";
import { Scroller } from "../../ui/scroller.tsx";
import { useOwnMaps } from "../profile/use-own-maps.ts";
import { fieldInRange } from "./checks.ts";
import { DraftList } from "./draft-list.tsx";
import type { Drafts } from "./drafts.ts";
import { blank, type Drawing, drawingOf } from "./drawing.ts";
import { maze } from "./maze.ts";

interface Props {
  readonly drafts: Drafts;
  readonly catalogue: Catalogue | null;
  readonly onClose: () => void;
}

/** Offers the stored drafts, and the starting points of a new one. */
export function StartDialog({ drafts, catalogue, onClose }: Props): VNode {
  const { account } = useOwnPlayer().server;
  const pasted = useSignal("");
  const picker = useRef<HTMLInputElement>(null);
  const attempts = useMemo(() => new Attempts(), []);
  const shipped = useMemo(shippedMaps, []);
  const own = useOwnMaps();
  const close = (): void => picker.current?.closest("dialog")?.close();
  const start = (drawing: Drawing, name = ""): void => {
    drafts.start(drawing, name.slice(0, MAX_MAP_NAME_LENGTH));
    close();
  };
  const read = (source: Blob, name = ""): void =>
    attempts.run(async () => {
      if (source.size > MAX_MAP_BYTES)
        throw new MapError("", null, [{ code: "tooLarge", cell: null, values: { most: MAX_MAP_SIDE } }]);
      start(drawingOf(readDrawing(await source.text(), "").map), name);
    }, readingNotice);
  const field = fieldInRange(drafts.current.drawing, catalogue);
  const tile = (map: GameMap, title: string, name = title): VNode => (
    <button type="button" onClick={() => start(drawingOf(map), name)}>
      <MapPreview map={map} />
      <bdi>{title}</bdi>
    </button>
  );
  return (
    <Dialog title={t("editor.drafts.title")} onClose={onClose}>
      <Scroller>
        {drafts.all.length > 0 && <DraftList drafts={drafts} onOpen={close} />}
        <h3 class="rubric">{t("editor.start.title")}</h3>
        <div class="actions">
          <button type="button" onClick={() => start(blank(field))}>
            {t("editor.start.blank")}
          </button>
          <button type="button" onClick={() => start(maze(field, seededRandom(Date.now() % 2 ** 31)))}>
            {t("editor.start.maze")}
          </button>
          <button type="button" onClick={() => picker.current?.click()}>
            {t("editor.start.file")}
          </button>
        </div>
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ currentTarget }) => {
            const [file] = Array.from(currentTarget.files ?? []);
            if (file) read(file, file.name.replace(/\.\w+$/, ""));
            // Otherwise choosing the same file again would fire no change event.
            currentTarget.value = "";
          }}
        />
        <ul class="tiles" aria-label={t("editor.start.offered")}>
          {(catalogue?.maps ?? shipped).map((map) => (
            <li key={map.name}>{tile(map, mapTitle(map.name))}</li>
          ))}
        </ul>
        {own.maps.length > 0 && (
          <>
            <h3 class="rubric">{t("editor.start.own")}</h3>
            <ul class="tiles" aria-label={t("editor.start.own")}>
              {own.maps.map((map) => (
                <li key={map.name}>
                  {tile(map, map.title || mapTitle(map.name), map.title)}
                  <IconButton
                    icon="close"
                    label={t("editor.start.unlist", { name: map.title || mapTitle(map.name) })}
                    onClick={() => attempts.run(() => account.unlistMap(map.name).then(own.reload))}
                  />
                </li>
              ))}
            </ul>
          </>
        )}
        <label class="field">
          {t("editor.start.paste")}
          <textarea
            rows={6}
            spellcheck={false}
            wrap="off"
            value={pasted.value}
            onInput={({ currentTarget }) => (pasted.value = currentTarget.value)}
          />
        </label>
        <button type="button" onClick={() => read(new Blob([pasted.value]))}>
          {t("editor.start.read")}
        </button>
      </Scroller>
      <NoticeText notice={attempts.notice.value} />
    </Dialog>
  );
}

function readingNotice(error: unknown): Notice {
  if (!(error instanceof MapError)) return { text: () => t("replay.refused.unreadable") };
  const { place: position, problems } = error;
  return {
    text: () =>
      (position ? `${t("editor.start.position", { ...position })} ` : "") + problemWords(problems[0]),
  };
}
