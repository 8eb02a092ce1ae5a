import { knockoutByes, type Tournament } from "@zmeika/client";
import type { VNode } from "preact";
import { useOwnPlayer } from "../../app/own-player.ts";
import { isolated, levelTitle, listText, nameOf } from "../../text/format.ts";
import { ConfirmButton } from "../../ui/confirm-button.tsx";
import { pointsText } from "../competition/text.ts";
import { ProfileLink } from "../profile/profile-link.tsx";
import type { Ask } from "./organiser-tools.tsx";
import { t } from "./text.ts";
import { namesIn } from "./use-tournament.ts";

const FIGURES = ["points", "games", "wins"] as const;

interface Props {
  readonly tournament: Tournament;
  readonly ask: Ask;
}

export function Entrants({ tournament, ask }: Props): VNode {
  return (
    <ul class="rows entrants" aria-label={t("columns.entrants")}>
      {tournament.entrants.map(({ id }, entrant) => (
        <li key={id}>
          <span class="grows">
            <EntrantName tournament={tournament} entrant={entrant} />
          </span>
          <Remove tournament={tournament} ask={ask} entrant={entrant} />
        </li>
      ))}
    </ul>
  );
}

export function Standings({ tournament, ask }: Props): VNode {
  const mayRemove = tournament.isOrganiser && tournament.phase === "running";
  return (
    <table class="listing entrants" aria-label={t("columns.standings")}>
      <thead>
        <tr>
          <th scope="col">№</th>
          <th scope="col" class="name">
            {t("columns.entrant")}
          </th>
          {FIGURES.map((figure) => (
            <th key={figure} scope="col" data-figure={figure}>
              {t(`columns.${figure}`)}
            </th>
          ))}
          {mayRemove && <td />}
        </tr>
      </thead>
      <tbody>
        {tournament.standings.map((row) => (
          <tr key={row.entrant} data-marked={row.entrant === tournament.own}>
            <td>{row.place}</td>
            <th scope="row" class="name">
              <EntrantName tournament={tournament} entrant={row.entrant} />
            </th>
            {FIGURES.map((figure) => (
              <td key={figure} data-figure={figure}>
                {pointsText(row[figure])}
              </td>
            ))}
            {mayRemove && (
              <td>
                <Remove tournament={tournament} ask={ask} entrant={row.entrant} />
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Past `most` it gives only their number. */
export function Byes({
  tournament,
  most = Infinity,
}: {
  tournament: Tournament;
  most?: number;
}): VNode | null {
  const [byes, names] = [knockoutByes(tournament), namesIn(tournament)];
  if (byes.length === 0) return null;
  const who =
    byes.length > most
      ? t("tournaments.entrants", { count: byes.length })
      : listText(byes.map((each) => isolated(names[each] ?? "")));
  return <p class="byes">{t("byes", { who })}</p>;
}

function EntrantName({ tournament, entrant }: { tournament: Tournament; entrant: number }): VNode | null {
  const shown = tournament.entrants[entrant];
  if (!shown) return null;
  const { claimed, name, bot, level, removed } = shown;
  return (
    <>
      {claimed ? <ProfileLink name={name} /> : <bdi>{nameOf(shown)}</bdi>}{" "}
      {removed ? (
        <span class="badge warning">{t("columns.removed")}</span>
      ) : (
        bot && <span class="badge bot">{level === null ? t("hud.bot") : levelTitle(level)}</span>
      )}
    </>
  );
}

function Remove({ tournament, entrant, ask }: Props & { entrant: number }): VNode | null {
  const { tournaments } = useOwnPlayer().server;
  const shown = tournament.entrants[entrant];
  if (!tournament.isOrganiser || !shown || shown.removed || entrant === tournament.own) return null;
  return (
    <ConfirmButton
      icon="close"
      label={t("organiser.remove", { name: isolated(nameOf(shown)) })}
      warning={t("organiser.removeWarning")}
      onConfirm={() => ask(() => tournaments.remove(tournament.id, shown.id))}
    />
  );
}
