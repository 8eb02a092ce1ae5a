import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../text/translate.ts";
import { type Showing, useStage } from "./stage-context.ts";
import { runStage } from "./stage-loop.ts";

/** The page has one canvas, which lies behind every screen. */
export function Backdrop({ showing }: { showing: Showing }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const parts = useStage();
  const failed = useSignal(false);
  const lost = useSignal(false);

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    canvas.current?.addEventListener("webglcontextlost", () => (lost.value = true), { signal });
    canvas.current?.addEventListener("webglcontextrestored", () => (lost.value = false), { signal });
    return () => listening.abort();
  }, [lost]);

  useEffect(() => {
    try {
      if (canvas.current) return runStage(canvas.current, showing, parts);
    } catch (error) {
      console.warn(error);
      failed.value = true;
    }
    return undefined;
  }, [showing, parts, failed]);

  return (
    <>
      {!failed.value && <canvas ref={canvas} class="backdrop" aria-hidden="true" data-lost={lost.value} />}
      {(failed.value || lost.value) && (
        <p class="notice no-picture" role="alert">
          {failed.value ? t("noWebGl") : t("contextLost")}
        </p>
      )}
    </>
  );
}
