import type { LobbyView, MatchListing, WorldListing } from "@zmeika/client";
import { WORLD_CAPACITY } from "@zmeika/rules";
import type { VNode } from "preact";
import { useId } from "preact/hooks";
import type { Navigation } from "../../app/navigation.ts";
import { listText, mapTitle, settingsText } from "../../text/format.ts";
import { t } from "../../text/translate.ts";

export function GameList({ lobby, navigation }: { lobby: LobbyView | null; navigation: Navigation }): VNode {
  if (lobby?.status === "connected" && lobby.games.length > 0) {
    const openFirst = lobby.games.toSorted((a, b) => Number(b.listing.open) - Number(a.listing.open));
    return (
      <ul class="games" aria-label={t("lobby.games")}>
        {openFirst.map(({ kind, id, listing }) =>
          kind === "world" ? (
            <WorldRow key={id} world={{ ...listing, id }} navigation={navigation} />
          ) : (
            <GameRow key={id} game={{ ...listing, id }} navigation={navigation} />
          ),
        )}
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

function GameRow({
  game,
  navigation,
}: {
  game: MatchListing & { id: string };
  navigation: Navigation;
}): VNode {
  const { id, names, phase, spectators } = game;
  const namesId = useId();
  const action = {
    type: "button",
    disabled: navigation.entering.value,
    "aria-describedby": namesId,
  } as const;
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
        <button {...action} class="primary" onClick={() => navigation.join({ screen: "game", id })}>
          {t("lobby.join")}
        </button>
      )}
      <button {...action} onClick={() => navigation.watch(id)}>
        {t("lobby.watch")}
      </button>
    </li>
  );
}

function WorldRow({
  world,
  navigation,
}: {
  world: WorldListing & { id: string };
  navigation: Navigation;
}): VNode {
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
        disabled={navigation.entering.value || !open}
        aria-describedby={titleId}
        onClick={() => navigation.join({ screen: "world", id })}
      >
        {t("lobby.join")}
      </button>
    </li>
  );
}
