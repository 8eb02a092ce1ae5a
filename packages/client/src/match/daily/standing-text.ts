import type { Daily } from "@zmeika/protocol";
import { counted } from "../../text.ts";

/** Says in English how the asker stands on a day, such as `Par 31. Best 23, rank 2 of 5 among bots.` */
export function standingText({ par, own, entrants, streak, hasTable }: Daily): string {
  const kind = own?.bot ? "bots" : "people";
  const sentences = [
    `Par ${par}.`,
    own && `Best ${own.score}, rank ${own.rank} of ${entrants[kind]} among ${kind}.`,
    streak > 0 && `Streak ${counted(streak, "day")}.`,
    !hasTable && "This server keeps no table.",
  ];
  return sentences.filter(Boolean).join(" ");
}
