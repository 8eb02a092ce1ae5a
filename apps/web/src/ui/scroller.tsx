import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "./icon.tsx";
import { SETTLE_MS } from "./press-guard.ts";

/** A tap on the arrow scrolls by this share of what is in view. */
const PAGE = 0.8;

/** Scrolls what does not fit, and shows an arrow while there is more below. */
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
  // The arrow stays for a moment at the end, so that one tap too many does not press what lies under it.
  const taps = useSignal(0);
  useLayoutEffect(() => {
    if (taps.value === 0) return undefined;
    const timer = setTimeout(() => (taps.value = 0), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [taps.value]);
  const scrollOn = (): void => {
    const box = end.current?.parentElement;
    box?.scrollBy({ top: PAGE * box.clientHeight });
    taps.value++;
  };
  return (
    <div class="scroller" data-more={hasMore.value}>
      <div class="stack">
        {children}
        <div ref={end} class="end" />
      </div>
      {/* The keys scroll by moving the focus, so the arrow is only for a finger or a mouse. */}
      {(hasMore.value || taps.value > 0) && (
        <div class="more-below" onClick={scrollOn}>
          <Icon name="chevron" />
        </div>
      )}
    </div>
  );
}
