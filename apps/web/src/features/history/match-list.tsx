import { DAILY_MAP, type StoredMatch, type StoredStanding } from "@zmeika/client";
import { isClassic, type Verdict, verdictOf } from "@zmeika/rules";
import type { VNode } from "preact";
import { useOwnPlayer } from "../../app/own-player.ts";
import { Loading } from "../../app/page-screen.tsx";
import { matchLink } from "../../app/route.ts";
import { usePaged } from "../../app/use-loaded.ts";
import { isolated, levelTitle, listText, momentText, nameOf, tournamentText } from "../../text/format.ts";
import { t } from "../../text/players/index.ts";
import { RatingChange } from "./rating-change.tsx";

/** Lists a named player's matches or, without a name, the guest's own. */
export function MatchList({ name }: { name?: string }): VNode {
  const { api } = useOwnPlayer().server;
  const { pages, more, ...loading } = usePaged((next) => api.history(name, next), [name]);
  const matches = pages?.flatMap((page) => page.matches) ?? [];
  const isTheirs = (each: StoredStanding): boolean =>
    name === undefined ? each.own : each.claimed && each.name === name;
  return (
    <>
      {matches.length > 0 && (
        <ul class="history">
          {matches.map((match) => (
            <Row key={match.id} match={match} own={match.standings.find(isTheirs)} />
          ))}
        </ul>
      )}
      {pages && matches.length === 0 && <p class="no-games">{t("history.none")}</p>}
      <Loading {...loading} isDone={pages !== undefined} />
      {more && (
        <button type="button" class="quiet" onClick={more}>
          {t("more")}
        </button>
      )}
    </>
  );
}

function Row({ match, own }: { match: StoredMatch; own: StoredStanding | undefined }): VNode | null {
  if (!own) return null;
  const rivals = match.standings.filter((each) => each !== own);
  const names = new Set(rivals.map((each) => (each.level ? levelTitle(each.level) : isolated(nameOf(each)))));
  const outcome = outcomeOf(match, own);
  return (
    <li>
      <a href={matchLink(match.id)}>
        <b data-outcome={outcome}>{t(`history.${outcome}`)}</b>
        <span class="rivals">
          {names.size > 0
            ? t("history.against", { names: listText([...names]), count: names.size })
            : t(match.map === DAILY_MAP ? "dailyCard.title" : "history.alone")}
        </span>
        <span class="scores-text">{[own, ...rivals].map(({ score }) => score).join(" : ")}</span>
        <small>
          {[
            momentText(match.finishedAt),
            match.tournament && tournamentText(match.tournament.name),
            match.rated && t("history.rated"),
            match.private && t("history.private"),
          ]
            .filter(Boolean)
            .join(" · ")}
        </small>
        <RatingChange change={own.change} />
      </a>
    </li>
  );
}

function outcomeOf(
  { reason, settings, standings }: StoredMatch,
  own: StoredStanding,
): "classic" | "cut" | "left" | "solo" | Verdict {
  if (isClassic(settings)) return "classic";
  if (reason === "interrupted") return "cut";
  if (own.left) return "left";
  if (standings.length === 1) return "solo";
  const winners = standings.filter(({ place }) => place === 1);
  return verdictOf(own, winners);
}
