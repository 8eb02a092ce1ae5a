import type { VNode } from "preact";
import { backLabel } from "../../app/back-button.tsx";
import type { Navigation } from "../../app/navigation.ts";
import { useLoaded } from "../../app/use-loaded.ts";
import { replayNoticeOf } from "./replay-actions.ts";
import type { Viewer } from "./viewer.ts";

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
      navigation={navigation}
      closeLabel={backLabel(navigation)}
      onClose={() => navigation.toHome()}
      onDamaged={onDamaged}
    />
  );
}
