import { useSignal } from "@preact/signals";
import type { TickNote } from "@zmeika/client";
import { seenView } from "@zmeika/runner";
import type { VNode } from "preact";
import { t } from "../../text/bot-details/index.ts";
import { ViewDetails } from "./view-details.tsx";
import type { Viewer } from "./viewer.ts";

interface Props {
  readonly viewer: Viewer;
  readonly seat: number;
  readonly note: TickNote;
}

/** Puts this seat's marks on the floor, or takes them off. */
export function MarksButton({ viewer: { markedSeat }, seat, note }: Props): VNode | null {
  const isShown = markedSeat.value === seat;
  if (!isShown && note.marks.length === 0) return null;
  return (
    <button type="button" aria-pressed={isShown} onClick={() => (markedSeat.value = isShown ? null : seat)}>
      {t("marks")}
    </button>
  );
}

export function SeenView({ viewer, seat, note }: Props): VNode {
  const isOpen = useSignal(false);
  const view = isOpen.value && seenView(viewer.match.value, seat, note);
  return (
    <>
      <button
        type="button"
        class="fold"
        aria-expanded={isOpen}
        onClick={() => (isOpen.value = !isOpen.value)}
      >
        {t("saw")}
      </button>
      {view && <ViewDetails view={view} />}
    </>
  );
}
