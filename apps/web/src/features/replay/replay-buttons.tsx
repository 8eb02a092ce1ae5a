import type { VNode } from "preact";
import type { Navigation } from "../../app/navigation.ts";
import { t } from "../../text/translate.ts";
import { Icon } from "../../ui/icon.tsx";
import { saveReplay, watchReplay } from "./replay-actions.ts";
import type { ReadReplay } from "./replay-file.ts";

/** These buttons stand under a result. Neither leaves the game. */
export function ReplayButtons({ navigation, read }: { navigation: Navigation; read: ReadReplay }): VNode {
  const busy = navigation.attempts.busy.value;
  return (
    <div class="actions">
      <button type="button" class="quiet" disabled={busy} onClick={() => watchReplay(navigation, read)}>
        <Icon name="play" />
        {t("replay.watch")}
      </button>
      <button type="button" class="quiet" disabled={busy} onClick={() => saveReplay(navigation, read)}>
        <Icon name="save" />
        {t("replay.save")}
      </button>
    </div>
  );
}
