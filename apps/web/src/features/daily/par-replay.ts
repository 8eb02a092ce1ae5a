import type { Daily, GameServer } from "@zmeika/client";
import type { Replay } from "@zmeika/rules";
import { t } from "../../text/translate.ts";
import type { ReplayFile } from "../replay/replay-file.ts";

/** The server's file has only the run, so it gets the day's place, and the champion's name in the reader's language. */
export async function parReplay(server: GameServer, { date, place }: Daily): Promise<ReplayFile> {
  const replay = JSON.parse(await server.daily.parReplay(date)) as Replay;
  const players = replay.players.map((player) => ({ ...player, name: t("level.champion") }));
  return { name: `par-${date}.zmeika`, text: JSON.stringify({ ...replay, place, players }) };
}
