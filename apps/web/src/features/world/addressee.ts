import { signal } from "@preact/signals";
import type { WorldPlayer } from "@zmeika/client";
import { useMemo } from "preact/hooks";
import { readStored, writeStored } from "../../app/storage.ts";

const STORED_AS = "zmeika.addressee";

/** The name is kept so that the page can say who has left. */
export type Addressee = Pick<WorldPlayer, "player" | "number" | "name" | "unnamed">;

/** Remembers who gets this tab's messages in a world, even after a reload. Null means everyone. */
export function useAddressee(worldId: string): [Addressee | null, (chosen: Addressee | null) => void] {
  const addressee = useMemo(() => signal(load(worldId)), [worldId]);
  const choose = (chosen: Addressee | null): void => {
    addressee.value = chosen;
    writeStored("sessionStorage", STORED_AS, chosen && { ...chosen, worldId });
  };
  return [addressee.value, choose];
}

function load(id: string): Addressee | null {
  const { worldId, player, number, name, unnamed } = readStored("sessionStorage", STORED_AS);
  if (worldId !== id || typeof player !== "string" || typeof number !== "number" || typeof name !== "string")
    return null;
  return { player, number, name, unnamed: unnamed === true };
}
