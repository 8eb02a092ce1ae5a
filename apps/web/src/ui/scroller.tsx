import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "./icon.tsx";

/** Scrolls what does not fit, and shows a sign while there is more below. */
export function Scroller({ children }: { children: ComponentChildren }): VNode {
  const end = useRef<HTMLDivElement>(null);
  const hasMore = useSignal(false);
  useLayoutEffect(() => {
    const mark = end.current;
    if (!mark) return undefined;
    const observer = new IntersectionObserver(
      (entries) => (hasMore.value = !entries.at(-1)?.isIntersecting),
      // With the padding below the mark, an overflow of up to 11 px hides nothing worth a sign.
      { root: mark.parentElement, rootMargin: "5px" },
    );
    observer.observe(mark);
    return () => observer.disconnect();
  }, [hasMore]);
  return (
    <div class="scroller" data-more={hasMore.value}>
      <div class="stack">
        {children}
        <div ref={end} class="end" />
      </div>
      <Icon name="chevron" />
    </div>
  );
}
