import { isKey, recoveryCodeIn, refusalFor } from "@zmeika/protocol";
import { parse } from "cookie";
import { type CookieOptions, type Request, Router } from "express";
import * as z from "zod";
import { Allowance } from "../../platform/net/allowance.ts";
import { checkInput } from "../../platform/net/check-input.ts";
import { isAt } from "../../platform/net/client-address.ts";
import type { Platform } from "../../platform/platform.ts";
import { requireKey } from "../../platform/players/bearer.ts";
import { DAY_MS } from "../../platform/store/tables.ts";
import type * as queries from "./queries.ts";
import { openKey, sealKey } from "./sealed-key.ts";

/** A whole class may type its codes at once, and a guess counts until it turns out to be right. */
const GUESSES_A_MINUTE = 60;
/** Browsers keep no cookie for longer than this. The page sets it again at each visit. */
const COOKIE_MS = 400 * DAY_MS;

const codeShape = z.object({ code: z.string() });

/** Gives a player their key back when the browser has lost it: from a recovery code, or from a cookie. */
export function recoveryRoutes({ store, addresses }: Platform): Router {
  const db = store.queries<typeof queries>();
  const guesses = new Allowance(GUESSES_A_MINUTE, "minute", "tooManyWrongCodes");
  return Router()
    .put("/me/recovery-code", async (request, response) => {
      const { code, sealedKey } = await sealKey(requireKey(request));
      await db.setRecoveryCode(sealedKey);
      response.json({ code });
    })
    .post("/recovery", async (request, response) => {
      const code = recoveryCodeIn(checkInput(codeShape, request.body).code);
      if (code === null) throw refusalFor("badRecoveryCode");
      const address = addresses.of(request);
      await guesses.take(address);
      const key = await openKey(code, (codeHash) => db.sealedKeyFor(codeHash));
      if (key === undefined) throw refusalFor("wrongRecoveryCode");
      await guesses.giveBack(address);
      response.json({ key });
    })
    .get("/cookie", (request, response) => {
      const key = parse(request.headers.cookie ?? "")[cookieOf(request).name] ?? "";
      response.json({ key: isKey(key) ? key : null });
    })
    .put("/cookie", (request, response) => {
      const { name, options } = cookieOf(request);
      response.cookie(name, requireKey(request), { ...options, maxAge: COOKIE_MS }).json({});
    })
    .delete("/cookie", (request, response) => {
      const { name, options } = cookieOf(request);
      response.clearCookie(name, options).json({});
    });
}

/**
 * The cookie is only a copy of the key, and signs no request. Only the server's own page may use it. All the ports of
 * a host share their cookies, so the name holds the port.
 */
function cookieOf({ headers: { origin, host = "" } }: Request): { name: string; options: CookieOptions } {
  if (origin !== undefined && !isAt(origin, host)) throw refusalFor("foreignOrigin");
  const [, port = "default"] = /:(\d+)$/.exec(host) ?? [];
  const secure = origin?.startsWith("https:") ?? false;
  return {
    name: `zmeika-key-${port}`,
    options: { path: "/api/cookie", httpOnly: true, sameSite: "strict", secure },
  };
}
