import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { useTitle } from "../../app/use-title.ts";

/** This keeps each page's scroll position, so that the reader returns from a game to the same row. */
const scrolled = new Map<string, number>();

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
  const { hash } = location;
  useLayoutEffect(() => {
    main.current?.focus();
    main.current?.scrollTo(0, scrolled.get(hash) ?? 0);
  }, [hash]);
  return (
    <main
      ref={main}
      class="contest"
      data-wide={isWide}
      tabIndex={-1}
      onScroll={({ currentTarget }) => scrolled.set(hash, currentTarget.scrollTop)}
    >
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
