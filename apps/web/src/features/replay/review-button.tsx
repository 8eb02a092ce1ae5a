import { createContext, type VNode } from "preact";
import { useContext } from "preact/hooks";
import { t } from "../../text/translate.ts";
import { IconButton } from "../../ui/icon-button.tsx";
import { Icon } from "../../ui/icon.tsx";
import type { ReadReplay } from "./replay-file.ts";

export interface Reviews {
  readonly open: (read: ReadReplay) => void;
  /** Fetches the review's code ahead of time, so that an open replay needs no server any more. */
  readonly prepare?: () => void;
}

/** The app supplies the reviews, because they are themselves built on replays. */
export const ReviewContext = createContext<Reviews | null>(null);

interface Props {
  /** This is null while there is no replay yet. */
  readonly read: ReadReplay | null;
  readonly disabled?: boolean;
  /** The button stands among tools, and looks like them. */
  readonly isTool?: boolean;
}

export function ReviewButton({ read, disabled, isTool }: Props): VNode {
  const reviews = useContext(ReviewContext);
  const shared = { disabled: !read || disabled, onClick: () => read && reviews?.open(read) };
  if (isTool) return <IconButton icon="chart" label={t("replay.review")} {...shared} />;
  return (
    <button type="button" class="open-review" {...shared}>
      <Icon name="chart" />
      {t("replay.review")}
    </button>
  );
}
