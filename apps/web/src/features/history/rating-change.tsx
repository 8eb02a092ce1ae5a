import { changeText, type StoredStanding } from "@zmeika/client";
import type { VNode } from "preact";

export function RatingChange({ change }: Pick<StoredStanding, "change">): VNode | null {
  if (change === null) return null;
  return (
    <span class="change" data-down={change < 0}>
      {changeText(change)}
    </span>
  );
}
