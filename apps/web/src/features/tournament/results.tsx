import type { Tournament, TournamentGame } from "@zmeika/client";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useOwnPlayer } from "../../app/own-player.ts";
import { Loading } from "../../app/page-screen.tsx";
import { matchLink } from "../../app/route.ts";
import { useKept } from "../../app/use-kept.ts";
import { useLoaded } from "../../app/use-loaded.ts";
import { t } from "../../text/contests/index.ts";
import { ConfirmButton } from "../../ui/confirm-button.tsx";
import { CrossTable } from "../competition/cross-table.tsx";
import { CorrectButton, resultText } from "./corrections.tsx";
import type { Ask } from "./organiser-tools.tsx";
import { namesIn } from "./use-tournament.ts";

const EXPORTS = ["standings.csv", "games.csv", "tournament.json"];
const GAMES_AT_FIRST = 20;
/** Reloading waits this long, because results come in bursts and a whole class may be watching. */
const RELOAD_MS = 3000;

interface Props {
  readonly tournament: Tournament;
  readonly ask: Ask;
}

/** While the tournament runs, the games are fetched only when the reader opens the list. */
export function Results(props: Props): VNode | null {
  const isOpen = useKept("results", false);
  if (props.tournament.played === 0) return null;
  if (props.tournament.phase === "finished") return <AllGames {...props} />;
  return (
    <details open={isOpen.value} onToggle={({ currentTarget }) => (isOpen.value = currentTarget.open)}>
      <summary>{t("tournament.results.title")}</summary>
      <div class="stack">{isOpen.value && <AllGames {...props} />}</div>
    </details>
  );
}

function AllGames({ tournament, ask }: Props): VNode {
  const { id, played, round, standings, format, corrections } = tournament;
  const { tournaments } = useOwnPlayer().server;
  const { value: games, ...loading } = useLoaded(() => tournaments.games(id), [id, corrections.length]);
  const isStale =
    games !== undefined &&
    (games.length !== played ||
      games.some((game) => game.mayRepeat && format !== "round-robin" && game.round !== round));
  useLayoutEffect(() => {
    const timer = isStale ? setTimeout(loading.reload, RELOAD_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isStale, games]);
  const shown = useKept("games", GAMES_AT_FIRST);
  const names = namesIn(tournament);
  if (!games) return <Loading {...loading} isDone={false} />;
  const lastBetween = (entrant: number, rival: number): string | undefined => {
    const match = games.findLast(
      (game) => game.match && game.entrants.includes(entrant) && game.entrants.includes(rival),
    )?.match;
    return match ? matchLink(match) : undefined;
  };
  const repeat = (game: TournamentGame): void =>
    ask(() => tournaments.repeat(id, game.id).then(loading.reload));
  return (
    <>
      <h3 class="rubric">{t("tournament.results.crossTable")}</h3>
      <CrossTable
        names={names}
        standings={standings}
        games={games}
        label={t("tournament.results.crossTable")}
        heading={(entrant) => <bdi>{names[entrant]}</bdi>}
        hrefOf={lastBetween}
      />
      <h3 class="rubric">{t("tournament.columns.games")}</h3>
      <ul class="rows cards entrants" aria-label={t("tournament.columns.games")}>
        {games
          .slice(-shown.value)
          .reverse()
          .map((game) => {
            const title = resultText(game, names);
            return (
              <li key={game.id}>
                <small>{t("tournament.results.round", { round: game.round })}</small>
                <a class="grows" href={game.match ? matchLink(game.match) : undefined}>
                  {title}
                </a>
                {tournament.isOrganiser && <CorrectButton tournament={tournament} game={game} />}
                {tournament.isOrganiser && game.mayRepeat && (
                  <ConfirmButton
                    word={t("tournament.organiser.repeat")}
                    label={t("tournament.organiser.repeat")}
                    warning={t("tournament.organiser.repeatWarning", { game: title })}
                    onConfirm={() => repeat(game)}
                  />
                )}
              </li>
            );
          })}
      </ul>
      {games.length > shown.value && (
        <button type="button" class="quiet" onClick={() => (shown.value *= 5)}>
          {t("more")}
        </button>
      )}
      <p class="exports">
        {EXPORTS.map((file) => (
          <a key={file} href={`/api/tournaments/${id}/${file}`} download>
            {file}
          </a>
        ))}
      </p>
    </>
  );
}
