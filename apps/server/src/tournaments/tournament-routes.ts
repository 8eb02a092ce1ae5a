import { LEVELS } from "@zmeika/brains";
import { seatResults } from "@zmeika/competition";
import { gamesCsv, standingsCsv } from "@zmeika/competition/csv";
import {
  entryShapes,
  type Objection,
  plainText,
  refusalFor,
  type Tournament,
  type TournamentGame,
} from "@zmeika/protocol";
import { type Request, type RequestHandler, Router } from "express";
import { z } from "zod";
import type { Context } from "../context.ts";
import { Allowance } from "../net/allowance.ts";
import { bearerOf, requireBearer } from "../net/bearer.ts";
import type { ClientAddresses } from "../net/client-address.ts";
import { checkOptions } from "../rooms/join-options.ts";
import type { Order } from "./organiser-queries.ts";
import { ownView } from "./own-view.ts";
import { closeGames, dismissRemoved } from "./running-games.ts";
import { idShape, newTournament } from "./tournament-requests.ts";

const CREATED_A_DAY = 50;
const entryShape = z.object({ name: entryShapes.name, bot: entryShapes.bot }).default({});
const botShape = z.object({ level: z.enum(LEVELS) });

/** Mount it at `/tournaments`. A change is answered with the tournament as it is then. */
export function tournamentRoutes(context: Context, addresses: ClientAddresses): Router {
  const { store, sanctions, identities, archive } = context;
  const created = new Allowance(CREATED_A_DAY, "day", "create # tournaments");
  const idOf = (request: Request): string => checkOptions(idShape, request.params.id);
  const check = (objection: Objection | null): void => {
    if (objection) throw refusalFor(objection);
  };
  const playerOf = (request: Request): string => {
    const player = requireBearer(request);
    sanctions.checkBan(player, addresses.of(request));
    return player;
  };
  const viewOf = async (request: Request): Promise<Tournament> => {
    const view = await store.run("tournamentView", idOf(request));
    if (!view) throw refusalFor("gone");
    return ownView(view, bearerOf(request));
  };
  const changed = async (request: Request): Promise<Tournament> => {
    const tournament = await viewOf(request);
    await dismissRemoved(tournament);
    return tournament;
  };
  const gamesOf = async (request: Request): Promise<TournamentGame[]> => {
    const games = await store.run("tournamentGames", idOf(request));
    if (!games) throw refusalFor("gone");
    return games;
  };
  const order =
    (read: (request: Request) => Order): RequestHandler =>
    async (request, response) => {
      const given = read(request);
      const cutShort = given.kind === "finish" ? (await viewOf(request)).playing : [];
      check(await store.run("organise", idOf(request), playerOf(request), given, Date.now()));
      await closeGames(cutShort);
      response.json(given.kind === "delete" ? {} : await changed(request));
    };

  const router = Router();
  for (const kind of ["start", "pause", "resume", "finish"] as const)
    router.post(
      `/:id/${kind}`,
      order(() => ({ kind })),
    );
  return router
    .get("/", async (request, response) => {
      response.json({ tournaments: await store.run("tournamentList", bearerOf(request)) });
    })
    .post("/", async (request, response) => {
      const [player, address] = [playerOf(request), addresses.of(request)];
      const wish = await newTournament(request.body, address, context);
      archive.checkShareFor(address);
      await created.take(address);
      check(await store.run("createTournament", player, wish, Date.now()));
      response.json({ id: wish.id });
    })
    .get("/:id", async (request, response) => void response.json(await viewOf(request)))
    .get("/:id/games", async (request, response) => void response.json({ games: await gamesOf(request) }))
    .get("/:id/tournament.json", async (request, response) => {
      const whole = { ...(await viewOf(request)), results: await gamesOf(request) };
      response.attachment(`${whole.id}-tournament.json`).json(whole);
    })
    .get("/:id/standings.csv", async (request, response) => {
      const { id, standings } = await viewOf(request);
      response.attachment(`${id}-standings.csv`).send(standingsCsv(standings));
    })
    .get("/:id/games.csv", async (request, response) => {
      const [games, tournament] = [await gamesOf(request), await viewOf(request)];
      const rows = games.map((game, index) => {
        return { ...game, game: index + 1, players: seatResults(game, tournament.entrants) };
      });
      response.attachment(`${tournament.id}-games.csv`).send(gamesCsv(rows));
    })
    .post("/:id/entrants", async (request, response) => {
      const { name = "", bot } = checkOptions(entryShape, request.body);
      const player = { id: playerOf(request), kind: bot ? "bot" : "person" } as const;
      const entrant = await identities.identify({ player, name, watch: false, address: "" });
      check(await store.run("enterTournament", idOf(request), entrant));
      response.json(await viewOf(request));
    })
    .delete("/:id/entrants/me", async (request, response) => {
      check(await store.run("withdraw", idOf(request), requireBearer(request)));
      response.json(await changed(request));
    })
    .delete(
      "/:id/entrants/:entrant",
      order(({ params }) => ({ kind: "remove", entrant: plainText(String(params.entrant)) })),
    )
    .post(
      "/:id/bots",
      order(({ body }) => ({ kind: "addBot", ...checkOptions(botShape, body) })),
    )
    .post(
      "/:id/games/:game/repeat",
      order(({ params }) => ({ kind: "repeat", game: String(params.game) })),
    )
    .delete(
      "/:id",
      order(() => ({ kind: "delete" })),
    );
}
