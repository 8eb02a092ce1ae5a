import { isKey, refusalFor } from "@zmeika/protocol";
import type { Request } from "express";
import { playerIdOf } from "./player.ts";

/** The public id of the player whose key came with the request, if one did. */
export function bearerOf({ headers: { authorization = "" } }: Request): string | undefined {
  const [, key] = /^Bearer +(.*)$/i.exec(authorization) ?? [];
  if (key === undefined) return undefined;
  if (isKey(key)) return playerIdOf(key);
  throw refusalFor("badKey");
}

export function requireBearer(request: Request): string {
  const id = bearerOf(request);
  if (id !== undefined) return id;
  throw refusalFor("keyMissing");
}
