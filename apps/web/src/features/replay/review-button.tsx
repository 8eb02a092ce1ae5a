import { createContext, type VNode } from "preact";
import { useContext } from "preact/hooks";
import { t } from "../../text/translate.ts";
import { Icon } from "../../ui/icon.tsx";
import type { ReadReplay } from "./replay-file.ts";

/** Opens a match's review. The app supplies this, because the review is itself built on replays. */
export const ReviewContext = createContext<((read: ReadReplay) => void) | null>(null);

export function ReviewButton({ read, disabled }: { read: ReadReplay; disabled?: boolean }): VNode {
  const open = useContext(ReviewContext);
  return (
    <button type="button" class="open-review" disabled={disabled} onClick={() => open?.(read)}>
      <Icon name="chart" />
      {t("replay.review")}
    </button>
  );
}
