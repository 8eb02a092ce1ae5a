import { isKey, refusalFor } from "@zmeika/protocol";
import type { Request } from "express";
import type { ClientAddresses } from "../net/client-address.ts";
import { playerIdOf } from "./player.ts";
import type { Sanctions } from "./sanctions.ts";

function keyOf({ headers: { authorization = "" } }: Request): string | undefined {
  const [, key] = /^Bearer +(.*)$/i.exec(authorization) ?? [];
  if (key === undefined || isKey(key)) return key;
  throw refusalFor("badKey");
}

export function requireKey(request: Request): string {
  const key = keyOf(request);
  if (key !== undefined) return key;
  throw refusalFor("keyMissing");
}

/** Returns the public id of the player whose key came with the request, if the request has a key. */
export function bearerOf(request: Request): string | undefined {
  const key = keyOf(request);
  return key && playerIdOf(key);
}

export function requireBearer(request: Request): string {
  return playerIdOf(requireKey(request));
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
