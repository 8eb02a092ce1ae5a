import { newKey } from "@zmeika/protocol";
import type { Load } from "./load.ts";
import { ENTRANTS } from "./site.ts";

/** A trial takes its steps at a fixed rate, whether or not the earlier ones have been answered. */
export interface Trial {
  readonly load: Load;
  readonly steps: number;
  readonly perSecond: number;
}

const EXPORTS = ["games.csv", "tournament.json", "games"];

export const TRIALS: Readonly<Record<string, Trial>> = {
  "asks for the exports of 64 withdrawn guests' round robin, 30 times a second": {
    steps: 120,
    perSecond: 30,
    async load(caller, site) {
      const id = await site.largestTournament();
      return (count) => caller.send(`GET /api/tournaments/${id}/${EXPORTS[count % EXPORTS.length] ?? ""}`);
    },
  },
  "pauses four round robins at tables of four, four times a second each": {
    steps: 80,
    perSecond: 16,
    async load(caller, site) {
      const tournaments: { id: string; key: string }[] = [];
      while (tournaments.length < 4) {
        const { id, key } = await site.openTournament(caller, ENTRANTS, { seats: 4 });
        for (const command of ["start", "pause"])
          await caller.send(`POST /api/tournaments/${id}/${command}`, key);
        tournaments.push({ id, key });
      }
      return (count) => {
        const { id = "", key } = tournaments[count % tournaments.length] ?? {};
        return caller.send(`POST /api/tournaments/${id}/pause`, key);
      };
    },
  },
  "sends 290 DELETE /api/me with made-up keys": {
    steps: 290,
    perSecond: 1000,
    load: (caller) => Promise.resolve(() => caller.send("DELETE /api/me", newKey())),
  },
};
