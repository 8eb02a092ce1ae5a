import { randomUUID } from "node:crypto";
import { matchMaker } from "@colyseus/core";
import { MATCH_ROOM, nameShape, Refusal } from "@zmeika/protocol";
import type { Context } from "../../context.ts";
import { SERVER_ITSELF } from "../../net/address-counts.ts";
import { type Entrant, isPlayerId, serverBot } from "../../players/player.ts";
import type { MatchRecord } from "../../records/match-record.ts";
import { checkOptions } from "../../rooms/join-options.ts";
import type { ArrangedMatch, MatchPlan } from "../../rooms/match-plan.ts";
import { admit, levelOf } from "./admission.ts";
import type { Arrangement } from "./seating.ts";

const LONGEST_KEEP_SECONDS = 86_400;

/** Opens a match for these players and no others. It rejects with a `Refusal`. */
export async function arrangeMatch(plan: MatchPlan, context: Context): Promise<ArrangedMatch> {
  const { keepSeconds, address = SERVER_ITSELF } = plan;
  if (!(keepSeconds > 0 && keepSeconds <= LONGEST_KEEP_SECONDS))
    throw new Refusal("invalid", `keepSeconds must be above 0, and at most ${LONGEST_KEEP_SECONDS}.`);
  const wishes = plan.players.map((each): Entrant =>
    "level" in each
      ? serverBot(levelOf(each.level))
      : {
          player: { id: each.id, kind: each.kind ?? "person" },
          name: checkOptions(nameShape, each.name),
          watch: false,
          address,
        },
  );
  const ids = wishes.flatMap(({ player }) => (player.kind === "server-bot" ? [] : player.id));
  if (!ids.every(isPlayerId)) throw new Refusal("invalid", "A player is given by their public id.");
  if (new Set(ids).size < ids.length)
    throw new Refusal("invalid", "A player can have only one seat of an arranged match.");
  const tooManyBots = context.botPool.refusalOf(wishes.length - ids.length, address);
  if (tooManyBots) throw tooManyBots;
  const players = await Promise.all(
    wishes.map(async (wish, seat) => ({
      ...(wish.player.kind === "server-bot" ? wish : await context.identities.identify(wish)),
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
  const arrangement: Arrangement = { matchId, players, keepSeconds, tournament: plan.tournament };
  const creation = { ...(await admit(options, context)), arrangement, address };

  let stopListening = (): void => undefined;
  const record = new Promise<MatchRecord>((resolve) => {
    stopListening = context.records.listen((reported) => reported.id === matchId && resolve(reported));
  }).finally(stopListening);
  try {
    return { roomId: (await matchMaker.createRoom(MATCH_ROOM, creation)).roomId, matchId, record };
  } catch (error) {
    stopListening();
    throw error;
  }
}
