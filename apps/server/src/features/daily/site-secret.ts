import { randomBytes } from "node:crypto";
import { refusalFor } from "@zmeika/protocol";
import type { Platform } from "../../platform/platform.ts";
import type * as queries from "./course-queries.ts";

const NAME = "daily";
const REDIS_KEY = `zmeika:secret:${NAME}`;

/**
 * Returns a function that reads the secret which all the site's processes share: from the database, or else from
 * Redis. Each process offers the secret that it knows, so Redis gets it back after losing its data.
 */
export function siteSecret({
  store,
  cluster: { redis },
}: Pick<Platform, "store" | "cluster">): () => Promise<string> {
  let known = randomBytes(32).toString("base64url");
  return async () => {
    if (store.exists) return store.queries<typeof queries>().keepSecret(NAME, known);
    try {
      await redis?.set(REDIS_KEY, known, "NX");
      return (known = (await redis?.get(REDIS_KEY)) ?? known);
    } catch {
      throw refusalFor("gameListAway");
    }
  };
}
