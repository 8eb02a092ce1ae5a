import { createHash } from "node:crypto";
import type { GameMap } from "@zmeika/rules";

/** A map that the server does not offer by name is known by a hash of its text. */
export function mapIdOf({ text }: GameMap): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 24);
}
