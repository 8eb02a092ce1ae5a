import { idInEntryCode } from "@zmeika/protocol";
import { Router } from "express";
import type { FeatureParts, Platform } from "../../platform/platform.ts";
import { classRoutes } from "./class-routes.ts";
import type * as queries from "./queries.ts";
import { returnRoutes } from "./return-routes.ts";
import { uploadRoutes } from "./upload-routes.ts";

export const queriesIn = "classes";

/** Keeps a class's pupils, their lessons and code, and the contest that the teacher's browser has played. */
export function create(platform: Platform): FeatureParts {
  const { store, operatorSearch, log } = platform;
  const db = store.queries<typeof queries>();
  operatorSearch.add(async (search) => ({
    classes: await db.classesLike(search, idInEntryCode(search)).catch(() => []),
  }));
  return {
    api: Router().use("/classes", classRoutes(platform)),
    selfLimited: Router().use("/classes", returnRoutes(platform)),
    uploads: Router().use("/classes", uploadRoutes(platform)),
    operatorRoutes: Router().delete("/moderation/api/classes/:id", async ({ params }, response) => {
      const id = idInEntryCode(params.id);
      await db.removeClass(id);
      log.info({ class: id }, "The operator removed a class");
      response.json({});
    }),
  };
}
