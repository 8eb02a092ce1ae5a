import type { VNode } from "preact";
import { isolated } from "../../text/format.ts";
import { t } from "../../text/translate.ts";
import { Swatch } from "../../ui/swatch.tsx";
import type { OpenMatch } from "./open-match.ts";

export function CrashFeed({ room }: { room: OpenMatch }): VNode {
  return (
    <div class="feed" role="log" aria-label={t("feed.title")}>
      {room.crashes.value.map(({ tick, seat, cause, name, other }) => (
        <p key={`${tick} ${seat}`}>
          <Swatch seat={seat} />
          <span>{t(`feed.${cause}`, { name: isolated(name), other: isolated(other) })}</span>
        </p>
      ))}
    </div>
  );
}
