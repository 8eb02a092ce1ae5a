import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  readonly title: string;
  /** Shown above the title. */
  readonly emblem?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** It takes the focus when it appears: on its heading, where a stray key press sets nothing off. */
export function Panel({ title, emblem, children }: Props): VNode {
  const id = useId();
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), []);

  return (
    <section class="panel glass" aria-labelledby={id}>
      {emblem}
      <h2 id={id} ref={heading} tabIndex={-1}>
        {title}
      </h2>
      {children}
    </section>
  );
}
