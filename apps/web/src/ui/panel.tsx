import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { useSettled } from "./press-guard.ts";
import { Scroller } from "./scroller.tsx";

interface Props {
  readonly title: string;
  /** The emblem is shown above the title. */
  readonly emblem?: ComponentChildren;
  /** The footer stays in view while the rest scrolls. */
  readonly footer?: ComponentChildren;
  readonly children: ComponentChildren;
}

/**
 * A panel may appear during play. It focuses its heading and ignores taps at first, so that a stray press does
 * nothing.
 */
export function Panel({ title, emblem, footer, children }: Props): VNode {
  const id = useId();
  const heading = useRef<HTMLHeadingElement>(null);
  const settled = useSettled();
  useLayoutEffect(() => {
    // Somebody who is writing in the chat is left to finish.
    if (!(document.activeElement instanceof HTMLInputElement)) heading.current?.focus();
  }, []);

  return (
    <section class="panel glass" aria-labelledby={id} data-settled={settled}>
      <Scroller>
        {emblem}
        <h2 id={id} ref={heading} tabIndex={-1}>
          {title}
        </h2>
        {children}
      </Scroller>
      {footer}
    </section>
  );
}
