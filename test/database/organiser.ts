import type { TournamentRequest } from "@zmeika/client";
import { openDatabase } from "../../apps/server/src/platform/store/open.ts";
import { useTeardowns } from "../support/teardowns.ts";
import { attend, conduct } from "../support/tournaments.ts";
import { type Fresh, useStoringServer } from "./site.ts";

/** Gives each test a server on which it can organise tournaments. */
export function useOrganiser(fresh: Fresh) {
  const teardowns = useTeardowns();
  let location = "";
  const site = useStoringServer(async () => (location = await fresh()), { forbiddenWords: ["homework"] });
  const { server } = site;

  async function organise(request: Partial<TournamentRequest>, names: string[]) {
    const organiser = await site.named("Olga");
    const id = await organiser.tournaments.create({ name: "Cup", ...request });
    const players = names.map(() => site.guest());
    const entrants = [];
    for (const [index, name] of names.entries()) entrants.push(await attend(players[index], id, { name }));
    const conductor = conduct(server, id);
    teardowns.push(conductor.close, ...entrants.map(({ stop }) => stop));
    return { id, organiser, api: organiser.tournaments, players, entrants, ...conductor };
  }
  async function database() {
    const db = await openDatabase(location);
    teardowns.push(() => db.destroy());
    return db;
  }

  return { teardowns, site, server, organise, database };
}
