import type { ListedGame, LobbyView } from "@zmeika/client";
import type { VNode } from "preact";
import { useId } from "preact/hooks";
import type { Visit } from "../state/visit.ts";
import { listText, settingsText } from "../text/format.ts";
import { t } from "../text/translate.ts";

export function GameList({ lobby, visit }: { lobby: LobbyView | null; visit: Visit }): VNode {
  if (lobby?.status === "connected" && lobby.games.length > 0) {
    const openFirst = lobby.games.toSorted((a, b) => Number(b.open) - Number(a.open));
    return (
      <ul class="games" aria-label={t("lobby.games")}>
        {openFirst.map((game) => (
          <GameRow key={game.id} game={game} visit={visit} />
        ))}
      </ul>
    );
  }
  const state = !lobby ? "loading" : lobby.status === "connected" ? "empty" : "unreachable";
  return (
    <p class="no-games" role="status">
      {t(`lobby.${state}`)}
    </p>
  );
}

function GameRow({ game, visit }: { game: ListedGame; visit: Visit }): VNode {
  const { id, names, phase, spectators } = game;
  const namesId = useId();
  const action = { type: "button", disabled: visit.entering.value, "aria-describedby": namesId } as const;
  return (
    <li>
      <div class="about">
        <strong id={namesId}>{names.length > 0 ? listText(names) : t("lobby.nobody")}</strong>
        <small>
          <span class="phase" data-phase={phase}>
            {t(`phase.${phase}`)}
          </span>
          {` · ${t("lobby.seats", { taken: names.length, total: game.players })}`}
          {spectators > 0 && ` · ${t("spectators", { count: spectators })}`}
        </small>
        <small>{settingsText(game)}</small>
      </div>
      {game.open && (
        <button {...action} class="primary" onClick={() => visit.join(id)}>
          {t("lobby.join")}
        </button>
      )}
      <button {...action} onClick={() => visit.watch(id)}>
        {t("lobby.watch")}
      </button>
    </li>
  );
}
