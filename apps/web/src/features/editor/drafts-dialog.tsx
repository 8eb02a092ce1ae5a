import { MAX_MAP_NAME_LENGTH } from "@zmeika/client";
import { type Catalogue, maze, seededRandom } from "@zmeika/rules";
import type { VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { Attempts } from "../../app/attempts.ts";
import { NoticeText } from "../../app/notice-bar.tsx";
import { t } from "../../text/editor/index.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Scroller } from "../../ui/scroller.tsx";
import { fieldInRange } from "./checks.ts";
import { DraftList } from "./draft-list.tsx";
import type { Drafts } from "./drafts.ts";
import { blank, type Drawing, drawingOf } from "./drawing.ts";
import { FileImport, TextImport } from "./map-import.tsx";
import { MapTiles } from "./map-tiles.tsx";

interface Props {
  readonly drafts: Drafts;
  readonly catalogue: Catalogue | null;
  readonly onClose: () => void;
}

/** Offers the stored drafts, and the starting points of a new one. */
export function DraftsDialog({ drafts, catalogue, onClose }: Props): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  const attempts = useMemo(() => new Attempts(), []);
  const close = (): void => heading.current?.closest("dialog")?.close();
  const start = (drawing: Drawing, name = ""): void => {
    drafts.start(drawing, name.slice(0, MAX_MAP_NAME_LENGTH));
    close();
  };
  const field = fieldInRange(drafts.current.drawing, catalogue);
  return (
    <Dialog title={t("editor.drafts.title")} onClose={onClose}>
      <Scroller>
        {drafts.all.length > 0 && <DraftList drafts={drafts} onOpen={close} />}
        <h3 ref={heading} class="rubric">
          {t("editor.start.title")}
        </h3>
        <div class="actions">
          <button type="button" onClick={() => start(blank(field))}>
            {t("editor.start.blank")}
          </button>
          <button
            type="button"
            onClick={() => start(drawingOf(maze(field, seededRandom(Date.now() % 2 ** 31))))}
          >
            {t("editor.start.maze")}
          </button>
          <FileImport attempts={attempts} onStart={start} />
        </div>
        <MapTiles catalogue={catalogue} attempts={attempts} onStart={start} />
        <TextImport attempts={attempts} onStart={start} />
      </Scroller>
      <NoticeText notice={attempts.notice.value} />
    </Dialog>
  );
}
