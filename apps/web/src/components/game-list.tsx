import type { ListedGame, ListedWorld, LobbyView } from "@zmeika/client";
import { WORLD_CAPACITY } from "@zmeika/rules";
import type { VNode } from "preact";
import { useId } from "preact/hooks";
import type { Visit } from "../state/visit.ts";
import { listText, mapTitle, settingsText } from "../text/format.ts";
import { t } from "../text/translate.ts";

export function GameList({ lobby, visit }: { lobby: LobbyView | null; visit: Visit }): VNode {
  if (lobby?.status === "connected" && lobby.games.length + lobby.worlds.length > 0) {
    const openFirst = lobby.games.toSorted((a, b) => Number(b.open) - Number(a.open));
    return (
      <ul class="games" aria-label={t("lobby.games")}>
        {lobby.worlds.map((world) => (
          <WorldRow key={world.id} world={world} visit={visit} />
        ))}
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
        <small>{settingsText(game, game.map)}</small>
      </div>
      {game.open && (
        <button {...action} class="primary" onClick={() => visit.join({ screen: "game", id })}>
          {t("lobby.join")}
        </button>
      )}
      <button {...action} onClick={() => visit.watch(id)}>
        {t("lobby.watch")}
      </button>
    </li>
  );
}

function WorldRow({ world, visit }: { world: ListedWorld; visit: Visit }): VNode {
  const { id, names, map, open } = world;
  const titleId = useId();
  return (
    <li>
      <div class="about">
        <strong id={titleId}>{world.world}</strong>
        <small>
          <span class="phase" data-phase="world">
            {t("kind.world")}
          </span>
          {` · ${t("lobby.seats", { taken: names.length, total: WORLD_CAPACITY })} · ${mapTitle(map)}`}
        </small>
        <small class="names">{listText(names)}</small>
      </div>
      <button
        type="button"
        class="primary"
        disabled={visit.entering.value || !open}
        aria-describedby={titleId}
        onClick={() => visit.join({ screen: "world", id })}
      >
        {t("lobby.join")}
      </button>
    </li>
  );
}
