import { computed, effect } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { type OwnPlayer, useOwnPlayer } from "../../../app/own-player.ts";
import { OWN_PREFIX } from "../../../app/own-storage.ts";
import { readStored, writeStored } from "../../../app/storage.ts";
import { starterCode } from "../starters.ts";
import { Shelf } from "./shelf.ts";
import { syncOf } from "./sync.ts";
import { t } from "./text.ts";

/** Each tab remembers which bot it has open. */
const OPEN_BOT = "zmeika.workshop.bot";

/** The shelf outlasts the workshop's screen. */
let shared: Shelf | undefined;

export function useShelf(): Shelf {
  const player = useOwnPlayer();
  useLayoutEffect(() => {
    const refresh = (): void => syncOf(player).refresh();
    refresh();
    addEventListener("focus", refresh);
    return () => removeEventListener("focus", refresh);
  }, [player]);
  return (shared ??= openShelf(player));
}

function openShelf(player: OwnPlayer): Shelf {
  const { storage } = player;
  const shelf = new Shelf(player, () => ({
    name: t("firstName"),
    language: "python",
    code: starterCode("python"),
  }));
  shelf.choose(String(readStored("sessionStorage", OPEN_BOT).id));
  const openId = computed(() => shelf.current.value.id);
  effect(() => void writeStored("sessionStorage", OPEN_BOT, { id: openId.value }));
  addEventListener("storage", ({ key }) => {
    if (key === null || key.startsWith(OWN_PREFIX)) storage.noteChange();
  });
  const sync = syncOf(player);
  sync.onSplit = (from, to) => {
    if (openId.peek() === from) shelf.choose(to);
  };
  addEventListener("beforeunload", (event) => {
    // A school's computer may wipe its storage, so the last edit goes out while the browser asks.
    if (sync.state.value === "sending") void sync.step();
    if (["sending", "unsaved"].includes(sync.state.value)) event.preventDefault();
  });
  return shelf;
}
