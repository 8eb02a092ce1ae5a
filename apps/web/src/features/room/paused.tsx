import type { Pause } from "@zmeika/client";
import type { VNode } from "preact";
import { isolated, listText, nameOf } from "../../text/format.ts";
import { t } from "../../text/translate.ts";

/** Shows over the field for whom an interrupted game waits, and then its countdown. */
export function Paused({ pause: { waitingFor, seconds } }: { pause: Pause }): VNode {
  const isWaiting = waitingFor.length > 0;
  const names = listText(waitingFor.map((each) => isolated(nameOf(each))));
  return (
    <div class="countdown paused" data-cramped={!isWaiting}>
      <div role="status">{!isWaiting && <b key={seconds}>{seconds}</b>}</div>
      <p class="glass">
        <strong role="status">{t(isWaiting ? "hud.pause.title" : "hud.pause.goesOn")}</strong>
        {isWaiting && (
          <>
            <span role="status">{t("match.waiting.away", { names })}</span>
            <small>{t("hud.pause.limit", { seconds })}</small>
          </>
        )}
      </p>
    </div>
  );
}
