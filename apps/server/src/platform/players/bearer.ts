import { isKey, refusalFor } from "@zmeika/protocol";
import type { Request } from "express";
import type { ClientAddresses } from "../net/client-address.ts";
import { playerIdOf } from "./player.ts";
import type { Sanctions } from "./sanctions.ts";

/** Returns the public id of the player whose key came with the request, if the request has a key. */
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

/** Works like `requireBearer`, and also refuses a banned player or address. */
export function requireUnbanned(
  request: Request,
  { sanctions, addresses }: { sanctions: Sanctions; addresses: ClientAddresses },
): string {
  const id = requireBearer(request);
  sanctions.checkBan(id, addresses.of(request));
  return id;
}
