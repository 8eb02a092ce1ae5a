import { ANY_PLAYER, type Best, type GameKind, isMapId, kindKey } from "@zmeika/client";
import { STANDARD_OFFER } from "@zmeika/rules";
import type { VNode } from "preact";
import { matchLink } from "../../app/route.ts";
import { useKept } from "../../app/use-kept.ts";
import { dayText, levelTitle, listText, settingsText } from "../../text/format.ts";
import { t } from "../../text/records/index.ts";
import "./records.css";

const SHOWN_AT_FIRST = 6;
/** Drawn maps have no titles, so this much of an id tells two of them apart. */
const ID_LETTERS = 4;

export function BestScores({ bests }: { bests: readonly Best[] }): VNode {
  const shown = useKept("bests", SHOWN_AT_FIRST);
  return (
    <>
      <h3 class="rubric">{t("records.bests")}</h3>
      {bests.length === 0 && <p class="no-games">{t("records.noBests")}</p>}
      <ul class="best-scores" hidden={bests.length === 0}>
        {bests.slice(0, shown.value).map(({ kind, score, match, at }) => (
          <li key={kindKey(kind)}>
            <a href={matchLink(match)}>
              <b>{score}</b>
              <span>{titleOf(kind)}</span>
              <small>{[...termsOf(kind), dayText(at)].join(" · ")}</small>
            </a>
          </li>
        ))}
      </ul>
      {bests.length > shown.value && (
        <button type="button" class="quiet" onClick={() => (shown.value = Infinity)}>
          {t("more")}
        </button>
      )}
    </>
  );
}

function titleOf({ classic, players, rivals }: GameKind): string {
  if (classic) return t("classic.title");
  if (players === 1) return t("records.alone");
  const names = rivals.map((rival) =>
    rival === ANY_PLAYER ? t(players === 2 ? "records.player" : "records.players") : levelTitle(rival),
  );
  return t("records.against", { others: players - 1, rivals: listText(names) });
}

function termsOf(kind: GameKind): string[] {
  const { classic, map, bot } = kind;
  return [
    ...(classic ? [] : [settingsText({ ...STANDARD_OFFER.defaults, ...kind }, map)]),
    ...(isMapId(map) ? [`#${map.slice(0, ID_LETTERS)}`] : []),
    ...(bot ? [t("records.byBot")] : []),
  ];
}
