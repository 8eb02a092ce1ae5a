import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Navigation } from "../../app/navigation.ts";
import { t } from "../../text/translate.ts";
import { Icon } from "../../ui/icon.tsx";
import { watchReplay } from "./replay-actions.ts";
import { readReplay } from "./replay-file.ts";

export function OpenReplay({ navigation }: { navigation: Navigation }): VNode {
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
          if (file) watchReplay(navigation, () => readReplay(file));
          // Or choosing the same file again would be no change.
          currentTarget.value = "";
        }}
      />
    </>
  );
}
