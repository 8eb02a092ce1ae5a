import { LEVELS } from "@zmeika/brains";
import { entryShapes, plainText, refusalFor, type Tournament, TOURNAMENT_ORDERS } from "@zmeika/protocol";
import { type Request, Router } from "express";
import * as z from "zod";
import { Allowance } from "../../platform/net/allowance.ts";
import { sendBody } from "../../platform/net/body.ts";
import { checkInput } from "../../platform/net/check-input.ts";
import { entryIdShape } from "../../platform/net/entry-ids.ts";
import type { Platform } from "../../platform/platform.ts";
import { bearerOf, requireBearer, requireUnbanned } from "../../platform/players/bearer.ts";
import type { Command } from "./organiser-queries.ts";
import { ownView } from "./own-view.ts";
import type * as queries from "./queries.ts";
import { closeGames, dismissRemoved } from "./running-games.ts";
import { correctionOf, newTournament } from "./tournament-requests.ts";

const CREATED_A_DAY = 50;
const entryShape = z.object({ name: entryShapes.name, bot: entryShapes.bot }).default({});
const botShape = z.object({ level: z.enum(LEVELS) });

type Parts = Pick<
  Platform,
  "store" | "sanctions" | "identities" | "archive" | "addresses" | "maps" | "nameFilter"
>;

/** Mount this router at `/tournaments`. The answer to a change is the changed tournament. */
export function tournamentRoutes(parts: Parts): Router {
  const { store, identities, archive, addresses } = parts;
  const db = store.queries<typeof queries>();
  const created = new Allowance(CREATED_A_DAY, "day", "tooManyTournaments");
  const idOf = (request: Request): string => checkInput(entryIdShape, request.params.id);
  const playerOf = (request: Request): string => requireUnbanned(request, parts);
  const viewOf = async (request: Request): Promise<Tournament> => {
    const view = await db.tournamentView(idOf(request));
    if (!view) throw refusalFor("tournamentGone");
    return ownView(view, bearerOf(request));
  };
  const changed = async (request: Request): Promise<Tournament> => {
    const tournament = await viewOf(request);
    await dismissRemoved(tournament);
    return tournament;
  };
  const router = Router();
  /** Adds a route for one of the organiser's commands. */
  const command = (method: "post" | "delete", path: string, read: (request: Request) => Command): void => {
    router[method](path, async (request, response) => {
      const given = read(request);
      const cutShort = given.kind === "finish" ? (await viewOf(request)).playing : [];
      await db.organise(idOf(request), playerOf(request), given, Date.now());
      await closeGames(cutShort);
      // A finished tournament has no driver, which would measure its latest games.
      if (given.kind === "finish") await db.measureGames(idOf(request));
      response.json(given.kind === "delete" ? {} : await changed(request));
    });
  };

  router
    .get("/", async (request, response) => {
      response.json({ tournaments: await db.tournamentList(bearerOf(request)) });
    })
    .post("/", async (request, response) => {
      const player = playerOf(request);
      const address = addresses.of(request);
      const tournament = await newTournament(request.body, address, parts);
      archive.checkShareFor(address);
      await created.take(address);
      await db.createTournament(player, tournament, Date.now());
      response.json({ id: tournament.id });
    })
    .get("/:id", async (request, response) => void response.json(await viewOf(request)))
    .post("/:id/entrants", async (request, response) => {
      const { name = "", bot } = checkInput(entryShape, request.body);
      const player = { id: playerOf(request), kind: bot ? "bot" : "person" } as const;
      const entrant = identities.withAllowedName({ player, name, watch: false, address: "" });
      await db.enterTournament(idOf(request), entrant);
      response.json(await viewOf(request));
    })
    .delete("/:id/entrants/me", async (request, response) => {
      await db.withdraw(idOf(request), requireBearer(request));
      response.json(await changed(request));
    });

  for (const kind of ["games", "tournament.json", "standings.csv", "games.csv"] as const)
    router.get(`/:id/${kind}`, async (request, response) => {
      sendBody(response, await db.tournamentExport(idOf(request), kind, bearerOf(request)));
    });
  for (const kind of TOURNAMENT_ORDERS) command("post", `/:id/${kind}`, () => ({ kind }));
  command("post", "/:id/bots", ({ body }) => ({ kind: "addBot", ...checkInput(botShape, body) }));
  command("post", "/:id/games/:game/repeat", ({ params }) => ({ kind: "repeat", game: String(params.game) }));
  command("post", "/:id/games/:game/correct", ({ params, body }) => ({
    kind: "correct",
    game: String(params.game),
    ...correctionOf(body, parts),
  }));
  command("delete", "/:id/entrants/:entrant", ({ params }) => ({
    kind: "remove",
    entrant: plainText(String(params.entrant)),
  }));
  command("delete", "/:id", () => ({ kind: "delete" }));
  return router;
}
