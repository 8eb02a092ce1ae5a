import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";

const PAGE_MS = 7000;

/** A long list turns its pages by itself. */
export function usePage<Item>(items: readonly Item[], size: number): readonly Item[] {
  const turns = useSignal(0);
  useLayoutEffect(() => {
    const timer = setInterval(() => turns.value++, PAGE_MS);
    return () => clearInterval(timer);
  }, [turns]);
  const first = size * (turns.value % Math.max(1, Math.ceil(items.length / size)));
  return items.slice(first, first + size);
}
