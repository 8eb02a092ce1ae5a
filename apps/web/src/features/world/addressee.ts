import { signal } from "@preact/signals";
import type { WorldPlayer } from "@zmeika/client";
import { useMemo } from "preact/hooks";
import { readStored, writeStored } from "../../app/storage.ts";

const STORED_AS = "zmeika.addressee";

/** The name is for telling that they have left. */
export type Addressee = Pick<WorldPlayer, "player" | "number" | "name" | "unnamed">;

/** Whom this tab whispers to in a world, kept through a reload. Null is everyone. */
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
