import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { keepPlace } from "../../app/bookmarks.ts";
import { useTitle } from "../../app/use-title.ts";

/** A Page scrolls. It takes the focus, so that the keyboard can scroll it. */
export function Page({
  title,
  isWide,
  children,
}: {
  title: string;
  isWide?: boolean;
  children: ComponentChildren;
}): VNode {
  const main = useRef<HTMLElement>(null);
  useTitle(title);
  useLayoutEffect(() => {
    main.current?.focus();
    return main.current ? keepPlace(main.current) : undefined;
  }, []);
  return (
    <main ref={main} class="contest" data-wide={isWide} tabIndex={-1}>
      {children}
    </main>
  );
}

export function Section({
  title,
  note,
  children,
}: {
  title: string;
  note?: string;
  children: ComponentChildren;
}): VNode {
  const id = useId();
  return (
    <section class="glass" aria-labelledby={id}>
      <h2 id={id}>{title}</h2>
      {note && <small>{note}</small>}
      {children}
    </section>
  );
}
