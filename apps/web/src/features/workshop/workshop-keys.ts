import { useLayoutEffect } from "preact/hooks";
import { overlay } from "../../app/overlay.ts";
import { followKeyDown, isKeptBy } from "../../input/keys.ts";

type Action = "run" | "askAgain" | "nextCrash";

/** These keys work in the editor too. */
export function useWorkshopKeys(actions: Record<Action, () => void>): void {
  useLayoutEffect(() =>
    followKeyDown((event) => {
      const action = actionOf(event);
      if (!action || event.repeat || overlay.peek() || isKeptBy(event, "dialog")) return;
      event.preventDefault();
      actions[action]();
    }),
  );
}

function actionOf({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): Action | null {
  if (key === "F8") return "nextCrash";
  if (key !== "Enter" || !(ctrlKey || metaKey)) return null;
  return shiftKey ? "askAgain" : "run";
}
