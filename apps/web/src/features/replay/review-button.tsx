import { createContext, type VNode } from "preact";
import { useContext } from "preact/hooks";
import { t } from "../../text/translate.ts";
import { Icon } from "../../ui/icon.tsx";
import type { ReadReplay } from "./replay-file.ts";

export interface Reviews {
  readonly open: (read: ReadReplay) => void;
  /** Fetches the review's code ahead of time, so that an open replay needs no server any more. */
  readonly prepare?: () => void;
}

/** The app supplies the reviews, because they are themselves built on replays. */
export const ReviewContext = createContext<Reviews | null>(null);

export function ReviewButton({ read, disabled }: { read: ReadReplay; disabled?: boolean }): VNode {
  const reviews = useContext(ReviewContext);
  return (
    <button type="button" class="open-review" disabled={disabled} onClick={() => reviews?.open(read)}>
      <Icon name="chart" />
      {t("replay.review")}
    </button>
  );
}
