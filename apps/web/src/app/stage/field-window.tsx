import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useStage } from "./stage-context.ts";

/** Marks the gap that a screen leaves for the field. The style sheets position the gap, and the scene fits into it. */
export function FieldWindow({ children }: { children?: ComponentChildren }): VNode {
  const { insets, gap: shared } = useStage();
  const gap = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const element = gap.current;
    if (!element) return undefined;
    const observer = new ResizeObserver(([entry]) => {
      // WebKit may report a new element before it has laid it out. Measuring would do that, and so resize it again.
      if (!entry?.contentRect.width && !entry?.contentRect.height) return;
      const { top, right, bottom, left } = element.getBoundingClientRect();
      insets.value = { top, left, right: innerWidth - right, bottom: innerHeight - bottom };
    });
    observer.observe(element);
    shared.value = element;
    return () => {
      observer.disconnect();
      if (shared.peek() === element) shared.value = null;
    };
  }, [insets, shared]);

  return (
    <div ref={gap} class="field-window">
      {children}
    </div>
  );
}
