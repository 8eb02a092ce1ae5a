import { type ReadonlySignal, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Room } from "../state/room.ts";
import { runStage } from "../state/stage-loop.ts";
import { t } from "../text/translate.ts";

/** The one canvas, behind every screen. */
export function Backdrop({ room }: { room: ReadonlySignal<Room | null> }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const failed = useSignal(false);

  useEffect(() => {
    try {
      if (canvas.current) return runStage(canvas.current, () => room.peek()?.session);
    } catch (error) {
      console.warn(error);
      failed.value = true;
    }
    return undefined;
  }, [room, failed]);

  return failed.value ? (
    <p class="notice no-webgl" role="alert">
      {t("noWebGl")}
    </p>
  ) : (
    <canvas ref={canvas} class="backdrop" aria-hidden="true" />
  );
}
