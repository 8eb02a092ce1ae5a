import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { FieldWindow } from "../../../app/stage/field-window.tsx";
import { useFrameSource } from "../../../app/stage/stage-context.ts";
import { turning } from "../../../input/controls.ts";
import { followDevices } from "../../../input/devices.ts";
import { t } from "../../../text/workshop/index.ts";
import { focusScreen } from "../../../ui/focus.ts";
import { LooksContext } from "../../../ui/swatch.tsx";
import { ReplayControls } from "../../replay/replay-controls.tsx";
import { followReplayKeys } from "../../replay/replay-keys.ts";
import { Camera, Scores } from "../../replay/replay-screen.tsx";
import type { Run } from "./run.ts";

/** Shows a run on the stage, with its scores and the controls of a replay. */
export function Field({ run }: { run: Run | null }): VNode {
  const isSteered = run?.person && run.game.texts.value === null;
  useFrameSource(
    () =>
      run && {
        coordinates: !isSteered,
        isPlayed: Boolean(isSteered),
        frameAt(nowMs) {
          const frame = run.viewer.frame(nowMs);
          if (run.viewer.playing.peek()) run.person?.see(run.viewer.time);
          return frame;
        },
      },
    [run, isSteered],
  );
  useLayoutEffect(() => {
    if (!run) return undefined;
    const { viewer, person } = run;
    if (!isSteered) return followReplayKeys(viewer, () => undefined);
    focusScreen();
    return followDevices(
      turning((direction) => {
        person?.turn(direction);
        if (!viewer.playing.peek()) viewer.toggle();
      }),
    );
  }, [run, isSteered]);

  return (
    <LooksContext value={run?.viewer.appearance.looks ?? []}>
      {run && <Scores viewer={run.viewer} />}
      {run && <Camera viewer={run.viewer} />}
      <FieldWindow>{isSteered && <SteeringHint run={run} />}</FieldWindow>
      {run && <ReplayControls viewer={run.viewer} takesFocus={false} />}
    </LooksContext>
  );
}

function SteeringHint({ run }: { run: Run }): VNode | null {
  return run.viewer.playing.value ? null : (
    <p class="steering-hint glass" role="status">
      {t("run.steer")}
    </p>
  );
}
