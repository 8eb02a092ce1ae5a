import { useSignal } from "@preact/signals";
import type { MatchSession } from "@zmeika/client";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { isolated } from "../../text/format.ts";
import { Swatch } from "../../ui/swatch.tsx";
import { type CrashLine, followCrashes } from "./follow-crashes.ts";
import { t } from "./text.ts";

export function CrashFeed({ session }: { session: MatchSession }): VNode {
  const crashes = useSignal<readonly CrashLine[]>([]);
  useLayoutEffect(() => followCrashes(session, (lines) => (crashes.value = lines)), [session, crashes]);
  return (
    <div class="feed" role="log" aria-label={t("feed.title")}>
      {crashes.value.map(({ tick, seat, cause, name, other }) => (
        <p key={`${tick} ${seat}`}>
          <Swatch seat={seat} />
          <span>{t(`feed.${cause}`, { name: isolated(name), other: isolated(other) })}</span>
        </p>
      ))}
    </div>
  );
}
