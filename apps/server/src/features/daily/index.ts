import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { type Daily, dailyLabel, type GhostRun, LADDER_KINDS, type PastDay } from "@zmeika/protocol";
import { type Request, Router } from "express";
import * as z from "zod";
import { checkInput } from "../../platform/net/check-input.ts";
import type { FeatureParts, Platform } from "../../platform/platform.ts";
import { bearerOf } from "../../platform/players/bearer.ts";
import type { Queries } from "../../platform/store/store.ts";
import { Courses } from "./courses.ts";
import { endOf, recentDays } from "./days.ts";
import type { Course } from "./make-course.ts";
import type * as queries from "./queries.ts";
import { siteSecret } from "./site-secret.ts";
import type { Asker, Table } from "./table-queries.ts";

const NO_TABLE: Table = { leaders: [], entrants: { people: 0, bots: 0 }, own: null, streak: 0 };

const askerShape = z.object({ kind: z.enum(LADDER_KINDS).optional() });

export const queriesIn = "daily";

export function create(platform: Platform): FeatureParts {
  const { store, presets, config } = platform;
  const db = store.exists ? store.queries<typeof queries>() : null;
  const courses = new Courses({
    db,
    secret: siteSecret(platform),
    now: () => Date.now(),
    async make(dayKey) {
      const worker = new Worker(new URL("server-courses.js", config.dist), {
        workerData: dayKey,
        execArgv: [],
      });
      return ((await once(worker, "message")) as [Course])[0];
    },
  });
  presets.set("daily", async (value) => {
    const { date, settings, gameMap, place, seed } = await courses.of(value === true ? undefined : value);
    const isPractice = Date.now() >= endOf(date);
    const closes = isPractice ? undefined : ({ at: endOf(date), why: "dayOver" } as const);
    const label = dailyLabel({ date, isPractice });
    return { settings, map: gameMap, place, seed, label, isForTable: !isPractice, closes };
  });
  return { api: routes(courses, db), stop: () => courses.stop() };
}

function routes(courses: Courses, db: Queries<typeof queries> | null): Router {
  const dailyOf = async (asker: Asker, day?: string): Promise<Daily> => {
    const { date, settings, map, place, par } = await courses.of(day);
    const table = (await db?.dailyTable(date, asker, Date.now())) ?? NO_TABLE;
    const secondsLeft = Math.max(0, Math.ceil((endOf(date) - Date.now()) / 1000));
    return { date, secondsLeft, settings, map, place, par, hasTable: db !== null, ...table };
  };
  return Router()
    .get("/daily", async (request, response) => {
      response.json(await dailyOf(askerOf(request)));
    })
    .get("/daily/days", async (request, response) => {
      const days = await db?.pastDays(askerOf(request), Date.now());
      response.json(days ?? recentDays(Date.now()).map((date): PastDay => ({ date, best: null, own: null })));
    })
    .get("/daily/:date", async (request, response) => {
      response.json(await dailyOf(askerOf(request), request.params.date));
    })
    .get("/daily/:date/par", async (request, response) => {
      response.type("json").send((await courses.of(request.params.date)).parReplay);
    })
    .get("/daily/:date/ghosts", async (request, response) => {
      const asker = askerOf(request);
      const { date, par, parReplay } = await courses.of(request.params.date);
      const ghosts = (await db?.dailyGhosts(date, asker)) ?? [];
      const parRun: GhostRun = { kind: "par", name: "", unnamed: false, score: par, replay: parReplay };
      response.json(ghosts.some(({ kind }) => kind === "above") ? ghosts : [...ghosts, parRun]);
    });
}

function askerOf(request: Request): Asker {
  return { keyId: bearerOf(request), isBot: checkInput(askerShape, request.query).kind === "bots" };
}
