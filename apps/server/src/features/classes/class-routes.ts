import {
  failsWith,
  isLessonId,
  MAX_CLASS_NAME_LENGTH,
  MOST_LESSONS,
  type ReturnCode,
} from "@zmeika/protocol";
import { Router } from "express";
import * as z from "zod";
import { numberShape } from "../../platform/code/code-input.ts";
import { Allowance } from "../../platform/net/allowance.ts";
import { sendBody } from "../../platform/net/body.ts";
import { checkInput, lineShape } from "../../platform/net/check-input.ts";
import { newEntryId } from "../../platform/net/entry-ids.ts";
import { requireBearer, requireUnbanned } from "../../platform/players/bearer.ts";
import {
  answeringWithClass,
  changing,
  checkAllowed,
  hashOf,
  idIn,
  type Parts,
  reading,
} from "./class-requests.ts";
import type * as queries from "./queries.ts";

const CREATED_A_DAY = 50;

const classShape = z.strictObject({ name: lineShape(MAX_CLASS_NAME_LENGTH) });
const changeShape = classShape
  .extend({
    deadline: z.iso.datetime({ offset: true }).or(z.literal("now")).nullable(),
    takesPupils: z.boolean(),
  })
  .partial();
const pupilShape = z.object({ name: z.string() });
const lessonsShape = z.object({
  lessons: z.array(z.string().refine(isLessonId, failsWith("badLessonId"))).max(MOST_LESSONS),
});

/** These routes have small bodies. Mount this router at `/classes`. */
export function classRoutes(parts: Parts): Router {
  const { store, addresses, nameFilter } = parts;
  const db = store.queries<typeof queries>();
  const json = store.jsonQueries<typeof queries>();
  const created = new Allowance(CREATED_A_DAY, "day", "tooManyClasses");
  const change = answeringWithClass.bind(null, parts);
  const pupilNameIn = (body: unknown): string => nameFilter.claimable(checkInput(pupilShape, body).name);

  return Router()
    .get("/", async (request, response) => void response.json(await db.ownClasses(requireBearer(request))))
    .post("/", async (request, response) => {
      const visit = { id: newEntryId(), keyId: requireUnbanned(request, parts), now: Date.now() };
      const { name } = checkInput(classShape, request.body);
      checkAllowed(parts, name);
      const address = addresses.of(request);
      try {
        await created.take(address);
        await db.createClass(visit, name);
      } catch (error) {
        await created.giveBack(address);
        throw error;
      }
      sendBody(response, await json.classView(visit));
    })
    .get("/:id", async (request, response) => sendBody(response, await json.classView(reading(request))))
    .patch(
      "/:id",
      change((visit, { body }) => {
        const changes = checkInput(changeShape, body);
        checkAllowed(parts, changes.name ?? "");
        return db.changeClass(visit, changes);
      }),
    )
    .delete("/:id", async (request, response) => {
      await db.deleteOwnClass({ ...reading(request), keyId: requireBearer(request) });
      response.json({});
    })
    .post(
      "/:id/pupils",
      change((visit, { body }) => db.joinClass(visit, pupilNameIn(body))),
    )
    .patch(
      "/:id/pupils/:pupil",
      change((visit, request) => db.renamePupil(visit, idIn(request, "pupil"), pupilNameIn(request.body))),
    )
    .delete(
      "/:id/pupils/:pupil",
      change((visit, request) => db.removePupil(visit, idIn(request, "pupil"))),
    )
    .post("/:id/pupils/:pupil/return-code", async (request, response) => {
      const code = newEntryId();
      const expiresAt = await db.setReturnCode(
        changing(request, parts),
        idIn(request, "pupil"),
        hashOf(code),
      );
      response.json({ code, expiresAt } satisfies ReturnCode);
    })
    .post(
      "/:id/lessons",
      change((visit, { body }) => db.passLessons(visit, checkInput(lessonsShape, body).lessons)),
    )
    .get("/:id/pupils/:pupil/versions/:number", async (request, response) => {
      const number = checkInput(numberShape, request.params.number);
      sendBody(response, await json.handedIn(reading(request), idIn(request, "pupil"), number));
    })
    .get("/:id/entries", async (request, response) => {
      sendBody(response, await json.classEntries(reading(request)));
    })
    .get("/:id/contest", async (request, response) => {
      sendBody(response, await json.contestView(reading(request)));
    })
    .get("/:id/contest/games/:number", async (request, response) => {
      const number = checkInput(numberShape, request.params.number);
      sendBody(response, await json.contestGame(reading(request), number));
    })
    .post(
      "/:id/contests/:upload/publish",
      change((visit, request) => db.publishContest(visit, idIn(request, "upload"))),
    );
}
