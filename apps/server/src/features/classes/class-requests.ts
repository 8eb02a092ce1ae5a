import { createHash } from "node:crypto";
import { plainText, refusalFor } from "@zmeika/protocol";
import type { Request, RequestHandler } from "express";
import { sendBody } from "../../platform/net/body.ts";
import { checkInput } from "../../platform/net/check-input.ts";
import { entryIdShape } from "../../platform/net/entry-ids.ts";
import type { Platform } from "../../platform/platform.ts";
import { bearerOf, requireUnbanned } from "../../platform/players/bearer.ts";
import type { Visit } from "./class-rows.ts";
import type * as queries from "./queries.ts";

export type Parts = Pick<Platform, "store" | "sanctions" | "addresses" | "nameFilter" | "codeUploads">;

/** Reading needs no key, and is open to a banned player. */
export function reading(request: Request): Visit {
  return { id: checkInput(entryIdShape, request.params.id), keyId: bearerOf(request) ?? "", now: Date.now() };
}

export function changing(request: Request, parts: Parts): Visit {
  return { ...reading(request), keyId: requireUnbanned(request, parts) };
}

/** Returns the handler of a change, which answers with the changed class. */
export function answeringWithClass(
  parts: Parts,
  change: (visit: Visit, request: Request) => Promise<unknown>,
): RequestHandler {
  return async (request, response) => {
    const visit = changing(request, parts);
    await change(visit, request);
    sendBody(response, await parts.store.jsonQueries<typeof queries>().classView(visit));
  };
}

/** Returns the id of a pupil or of an upload from the path. */
export function idIn({ params }: Request, name: "pupil" | "upload"): string {
  return plainText(String(params[name]));
}

export function checkAllowed({ nameFilter }: Parts, ...names: string[]): void {
  if (!names.every((name) => nameFilter.allows(name))) throw refusalFor("nameNotAllowed");
}

/** Only the hash of a return code is stored, so that a copy of the database gives nobody a place. */
export function hashOf(code: string): string {
  return createHash("sha256").update(code).digest("base64url");
}
