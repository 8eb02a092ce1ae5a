import type { Fixture } from "@zmeika/competition";
import { t } from "../../text/contests/index.ts";

export function gameTitle({ stage, number }: Fixture): string {
  return t(stage === "final" ? "contest.knockoutGame" : "contest.game", { number });
}
