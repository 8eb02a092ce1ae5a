import { MAX_CONTEST_REQUEST_BYTES } from "@zmeika/protocol";
import { type RequestHandler, Router } from "express";
import { bytesIn, rawBody } from "../../platform/code/code-uploads.ts";
import { betweenTicks } from "../../platform/net/between-ticks.ts";
import { answeringWithClass, changing, checkAllowed, idIn, type Parts } from "./class-requests.ts";
import type * as queries from "./queries.ts";

/** These routes have large bodies, which only the database's thread parses. Mount this router at `/classes`. */
export function uploadRoutes(parts: Parts): Router {
  const { store, codeUploads } = parts;
  const db = store.queries<typeof queries>();
  const teacherOnly: RequestHandler = async (request, _response, next) => {
    await db.checkMayUpload(changing(request, parts));
    next();
  };
  const contestBody = rawBody(MAX_CONTEST_REQUEST_BYTES);

  return Router()
    .post(
      "/:id/versions",
      rawBody(),
      answeringWithClass(parts, async (visit, request) => {
        const bot = await db.botInUpload(bytesIn(request));
        checkAllowed(parts, bot.name);
        await codeUploads.store(request, (space) => db.handIn(visit, bot, space));
      }),
    )
    .post("/:id/contests", teacherOnly, contestBody, async (request, response) => {
      const visit = changing(request, parts);
      const body = bytesIn(request);
      for (const name of await db.namesInContest(body)) {
        await betweenTicks();
        checkAllowed(parts, name);
      }
      response.json(await codeUploads.store(request, (space) => db.beginContest(visit, body, space)));
    })
    .post("/:id/contests/:upload/games", teacherOnly, contestBody, async (request, response) => {
      const visit = changing(request, parts);
      const batch = { id: idIn(request, "upload"), body: bytesIn(request) };
      response.json(await codeUploads.store(request, (space) => db.addContestGames(visit, batch, space)));
    });
}
