import {
  ACHIEVEMENT_IDS,
  ACHIEVEMENTS,
  ANY_PLAYER,
  clockText,
  counted,
  type GameKind,
  isMapId,
  type PlayerRecords,
  type RecordTable,
} from "@zmeika/client";
import { fit, type Line, styled, untrusted, wrap } from "../../draw/lines.ts";
import { highlighted, rankingRow } from "../ranking-row.ts";

/** The player's own record is the last row, if it is below the table. */
export function tableRows({ records, own }: RecordTable): RecordTable["records"] {
  return own && own.rank > records.length ? [...records, own] : records;
}

export function drawRecord({ rank, name, score, at, own }: RecordTable["records"][number]): Line {
  const line = [...rankingRow(rank, name, score), ...untrusted(at.slice(0, "2000-01-01".length))];
  return own ? highlighted(line) : line;
}

export function drawOwnRecords({ bests, achievements }: PlayerRecords, columns: number): Line[] {
  const goals = ACHIEVEMENT_IDS.flatMap((id) => {
    const { title, goal } = ACHIEVEMENTS[id];
    const isEarned = achievements.some((each) => each.id === id);
    return wrap(`[${isEarned ? "x" : "."}] ${title}: ${goal}`, columns, isEarned ? "green" : "dim");
  });
  return [
    styled("Best scores", "bold"),
    ...bests.map(({ kind, score }) => [
      ...fit(untrusted(String(score), "bold"), 5),
      ...untrusted(kindText(kind)),
    ]),
    ...(bests.length === 0 ? wrap("Finish a match, and your best score will be here.", columns) : []),
    [],
    styled(`Achievements: ${achievements.length} of ${ACHIEVEMENT_IDS.length}`, "bold"),
    ...goals,
  ];
}

function kindText({
  classic,
  width,
  height,
  players,
  duration,
  speed,
  hunters,
  map,
  rivals,
  bot,
}: GameKind): string {
  const others = rivals.map((rival) => (rival === ANY_PLAYER ? "players" : rival)).join(" and ");
  const terms = [
    players === 1 ? "Alone" : `1 against ${players - 1} (${others})`,
    isMapId(map) ? `drawn map ${map.slice(0, 4)}` : map || `${width}x${height}`,
    clockText(duration),
    `speed ${speed}`,
    hunters > 0 && counted(hunters, "hunter"),
  ];
  return [...(classic ? ["Classic Snake"] : terms), bot && "played by a bot"].filter(Boolean).join(", ");
}
