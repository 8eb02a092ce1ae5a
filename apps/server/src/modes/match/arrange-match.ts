import { randomUUID } from "node:crypto";
import type { Level } from "@zmeika/brains";
import { MATCH_ROOM, nameShape, type PlaceName, refusalFor } from "@zmeika/protocol";
import type { Settings } from "@zmeika/rules";
import { SERVER_ITSELF } from "../../platform/net/address-counts.ts";
import { checkInput } from "../../platform/net/check-input.ts";
import type { Platform } from "../../platform/platform.ts";
import { type Entrant, isPlayerId, serverBot } from "../../platform/players/player.ts";
import { admit, levelOf } from "./admission.ts";
import type { Arrangement, Contest } from "./tables.ts";

interface PlannedSeat {
  /** The player is shown under this default name instead of the seat's own. */
  readonly madeUpName?: string | undefined;
  /** Nobody waits for this player, and the player forfeits. */
  readonly isOut?: boolean | undefined;
}

export interface MatchPlan {
  /** The operator's defaults fill in missing settings, and the operator's ranges apply. */
  readonly settings?: Partial<Omit<Settings, "players">>;
  readonly map?: string;
  readonly place?: PlaceName | undefined;
  /** Each seat gets a player, given by public id or already looked up, or one of the server's bots. */
  readonly players: readonly (PlannedSeat &
    (
      | { readonly id: string; readonly name: string; readonly kind?: "person" | "bot" }
      | { readonly entrant: Entrant }
      | { readonly level: Level }
    ))[];
  /** The seats are kept for this long. A player who has not come by then forfeits. */
  readonly keepSeconds: number;
  /** A private match is not shown in the list of games. */
  readonly private?: boolean;
  /** The match counts against the limits of this address. By default, it counts against no address. */
  readonly address?: string;
  readonly contest?: Contest;
  readonly onAttendance?: Arrangement["onAttendance"];
}

export interface ArrangedMatch {
  /** Each player joins the room by this id, with their key. */
  readonly roomId: string;
  readonly matchId: string;
}

export type ArrangeParts = Pick<Platform, "maps" | "botPool" | "identities" | "finder">;

const LONGEST_KEEP_SECONDS = 86_400;

/** Opens a match for these players and no others. It rejects with a `Refusal`. */
export async function arrangeMatch(plan: MatchPlan, parts: ArrangeParts): Promise<ArrangedMatch> {
  const { keepSeconds, address = SERVER_ITSELF } = plan;
  if (!(keepSeconds > 0 && keepSeconds <= LONGEST_KEEP_SECONDS))
    throw refusalFor("badKeepSeconds", { most: LONGEST_KEEP_SECONDS });
  const entrants = plan.players.map((each): Entrant =>
    "entrant" in each
      ? each.entrant
      : "level" in each
        ? serverBot(levelOf(each.level))
        : {
            player: { id: each.id, kind: each.kind ?? "person" },
            name: checkInput(nameShape, each.name),
            watch: false,
            address,
          },
  );
  const ids = entrants.flatMap(({ player }) => (player.kind === "server-bot" ? [] : player.id));
  if (!ids.every(isPlayerId)) throw refusalFor("badPlayerId");
  if (new Set(ids).size < ids.length) throw refusalFor("playerSeatedTwice");
  const tooManyBots = parts.botPool.refusalOf(entrants.length - ids.length, address);
  if (tooManyBots) throw tooManyBots;
  const players = await Promise.all(
    entrants.map(async (entrant, seat) => ({
      ...(entrant.player.kind === "server-bot" || entrant.player.account
        ? entrant
        : await parts.identities.identify(entrant)),
      madeUpName: plan.players[seat]?.madeUpName,
      isOut: plan.players[seat]?.isOut,
    })),
  );

  const options = {
    ...plan.settings,
    players: players.length,
    map: plan.map,
    place: plan.place,
    private: plan.private,
  };
  const matchId = randomUUID();
  const arrangement: Arrangement = {
    matchId,
    players,
    keepSeconds,
    contest: plan.contest,
    onAttendance: plan.onAttendance,
  };
  const creation = { ...(await admit(options, parts.maps)), arrangement, address };
  const roomId = await parts.finder.open({ mode: MATCH_ROOM, charge: creation, options: () => creation });
  return { roomId, matchId };
}
