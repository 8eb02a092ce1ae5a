import { type Absence, newsValuesOf, ownNewsOf, type Tournament } from "@zmeika/client";
import { isolated, listText } from "../../text/format.ts";
import { t } from "../../text/contests/index.ts";
import { namesIn } from "./use-tournament.ts";

export function ownNews(tournament: Tournament, absence: Absence | null): string[] {
  const names = namesIn(tournament);
  const values = newsValuesOf(tournament, (entrants) =>
    listText(entrants.map((each) => isolated(names[each] ?? ""))),
  );
  return ownNewsOf(tournament, absence).map((news) => t(`tournament.own.${news}`, values));
}
