import { isProvisional } from "@zmeika/competition/ratings";
import { kindKey } from "@zmeika/protocol";
import type { MatchDraft } from "../../platform/records/save-match.ts";
import type { SeatRow } from "../../platform/records/tables.ts";
import { DAY_MS } from "../../platform/store/tables.ts";
import { achievementsOf, countedKindOf, type Performance } from "./judge.ts";
import type { Candidates } from "./keep-bests.ts";
import type { AchievementRow, BestRow } from "./tables.ts";

export interface JudgedMatch extends Pick<Performance, "settings" | "map" | "reason"> {
  readonly finishedAt: number;
  readonly seats: readonly {
    readonly row: SeatRow;
    /** The player has claimed their name as a bot. */
    readonly isNamedBot: boolean;
    readonly isAgainstStrangers: boolean;
  }[];
}

/** Returns every score and achievement of these matches, whether or not its player has it already. */
export function candidatesOf(matches: readonly JudgedMatch[]): Candidates {
  const bests: BestRow[] = [];
  const achievements: AchievementRow[] = [];
  for (const { settings, map, reason, finishedAt, seats } of matches)
    for (const { row: own, isNamedBot, isAgainstStrangers } of seats) {
      const { player, match_number, score } = own;
      if (player === null || own.kind === "server-bot") continue;
      const rivals = seats.map(({ row }) => row).filter((row) => row !== own);
      const played = { settings, map, reason, own, rivals, isAgainstStrangers };
      const kind = countedKindOf(played);
      if (!kind) continue;
      bests.push({
        player,
        match_number,
        kind: kindKey(kind),
        // Every run of classic Snake is for the public table.
        private: kind.classic ? 0 : own.private,
        score,
        previous: 0,
        played_on: Math.floor(finishedAt / DAY_MS),
      });
      // A program earns nothing for the person whose key it uses.
      if (own.kind === "person" || isNamedBot)
        achievements.push(
          ...achievementsOf(played).map((achievement) => ({ player, match_number, achievement })),
        );
    }
  return { bests, achievements };
}

export function judgedDraft({ record, seats }: MatchDraft): JudgedMatch {
  const { settings, map, reason, rated, players } = record;
  return {
    settings,
    map,
    reason,
    finishedAt: Date.parse(record.finishedAt),
    seats: seats.map((own) => {
      const { sharesAddressWith = [] } = players.find(({ seat }) => seat === own.row.seat) ?? {};
      const visitors = seats.filter((other) => other !== own && other.row.kind !== "server-bot");
      return {
        row: own.row,
        isNamedBot: own.named?.bot === 1,
        // A new name is free, but a final rating takes many games against different rivals.
        isAgainstStrangers:
          rated &&
          sharesAddressWith.length === 0 &&
          visitors.every(({ named, family }) => named && !isProvisional(named) && family !== own.family),
      };
    }),
  };
}
