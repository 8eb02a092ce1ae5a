import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { readReplay } from "../state/replay-file.ts";
import type { Visit } from "../state/visit.ts";
import { t } from "../text/translate.ts";
import { Icon } from "./icon.tsx";

export function OpenReplay({ visit }: { visit: Visit }): VNode {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" class="quiet open-replay" onClick={() => picker.current?.click()}>
        <Icon name="folder" />
        {t("replay.open")}
      </button>
      {/* No `accept`: iOS greys out every file when it does not know the extension. */}
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) visit.watchReplay(() => readReplay(file));
          // Or choosing the same file again would be no change.
          currentTarget.value = "";
        }}
      />
    </>
  );
}
