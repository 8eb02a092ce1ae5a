import type { MatchListing } from "@zmeika/client";
import type { VNode } from "preact";
import { listedNames, settingsText, tournamentText } from "../../text/format.ts";
import { t } from "../../text/translate.ts";
import type { PageMode } from "../mode.ts";
import { CoveredMatch } from "./covered-match.tsx";
import { MatchForm } from "./match-form.tsx";
import { MatchScreen } from "./match-screen.tsx";
import { MatchShortcuts } from "./match-shortcuts.tsx";
import "./match.css";

export const matchMode: PageMode<"match"> = {
  path: "game",
  hasSpectators: true,
  title: () => t("match.mode.title"),
  joinTitle: () => t("match.mode.join"),
  whyClosed({ phase, names, players }) {
    if (phase === "running" || phase === "finished") return t(`match.mode.${phase}`);
    return names.length < players ? null : t("match.mode.full");
  },
  isOffered: () => true,
  Shortcuts: MatchShortcuts,
  Summary,
  Form: MatchForm,
  Screen: MatchScreen,
  Covered: CoveredMatch,
};

function Summary({ listing, titleId }: { listing: MatchListing; titleId: string }): VNode {
  const { names, phase, spectators, players, map, tournament } = listing;
  return (
    <>
      <strong id={titleId}>{names.length > 0 ? listedNames(listing) : t("lobby.nobody")}</strong>
      <small>
        <span class="phase" data-phase={phase}>
          {t(`match.phase.${phase}`)}
        </span>
        {` · ${t("lobby.seats", { taken: names.length, total: players })}`}
        {spectators > 0 && ` · ${t("match.spectators", { count: spectators })}`}
      </small>
      {tournament && <small class="names tournament-name">{tournamentText(tournament)}</small>}
      <small>{settingsText(listing, map)}</small>
    </>
  );
}
