import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { backLabel } from "../../app/back-button.tsx";
import type { Navigation } from "../../app/navigation.ts";
import { useLoaded } from "../../app/use-loaded.ts";
import { t } from "../../text/translate.ts";
import { Icon } from "../../ui/icon.tsx";
import { replayNoticeOf, watchReplay } from "./replay-actions.ts";
import { readReplay } from "./replay-file.ts";
import type { Viewer } from "./viewer.ts";

export function OpenReplay({ navigation }: { navigation: Navigation }): VNode {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" class="open-replay" onClick={() => picker.current?.click()}>
        <Icon name="folder" />
        {t("replay.open")}
      </button>
      {/* No `accept`: iOS greys out every file when it does not know the extension. */}
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        onChange={({ currentTarget }) => {
          const [file, ...others] = Array.from(currentTarget.files ?? []);
          if (file) watchReplay(navigation, () => readReplay([file, ...others]));
          // Otherwise choosing the same file again would fire no change event.
          currentTarget.value = "";
        }}
      />
    </>
  );
}

export function OpenedReplay({ viewer, navigation }: { viewer: Viewer; navigation: Navigation }): VNode {
  const onDamaged = (error: unknown): void => {
    navigation.toHome();
    navigation.attempts.tell(replayNoticeOf(error));
  };
  // The screen was fetched with the viewer, so this cannot fail.
  const { ReplayScreen } = useLoaded(() => import("./replay-screen.tsx"), []).value ?? {};
  if (!ReplayScreen) return <main class="screen" tabIndex={-1} aria-busy />;
  return (
    <ReplayScreen
      viewer={viewer}
      title={t("replay.title")}
      closeLabel={backLabel(navigation)}
      onClose={() => navigation.toHome()}
      onDamaged={onDamaged}
    />
  );
}
