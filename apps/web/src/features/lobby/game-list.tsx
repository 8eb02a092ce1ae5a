import { type ListedGame, MOST_LISTED } from "@zmeika/client";
import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { joining } from "../../app/joining.ts";
import type { Navigation } from "../../app/navigation.ts";
import { t } from "../../text/translate.ts";
import { Scroller } from "../../ui/scroller.tsx";
import { modeOf } from "../modes.ts";

/** `games` is null until the server has answered. */
export function GameList({
  games,
  navigation,
  isForWatching = false,
}: {
  /** Running games come first. Otherwise those with a free seat do. */
  isForWatching?: boolean;
  games: readonly ListedGame[] | null;
  navigation: Navigation;
}): VNode {
  if (games && games.length > 0) {
    const order = isForWatching ? -1 : 1;
    const sorted = games.toSorted((a, b) => order * (Number(b.listing.open) - Number(a.listing.open)));
    return (
      <div class="game-list">
        <Scroller>
          <ul class="games" aria-label={t("lobby.games")}>
            {sorted.map((game) => (
              <GameRow key={game.id} game={game} navigation={navigation} />
            ))}
          </ul>
          {sorted.length >= MOST_LISTED && <p class="list-end">{t("lobby.cut", { most: MOST_LISTED })}</p>}
        </Scroller>
      </div>
    );
  }
  return (
    <p class="no-games" role="status">
      {t(games ? "lobby.empty" : "lobby.loading")}
    </p>
  );
}

function GameRow({
  game: { kind, id, listing },
  navigation,
}: {
  game: ListedGame;
  navigation: Navigation;
}): VNode {
  const { Summary, hasSpectators } = modeOf(kind);
  const titleId = useId();
  const busy = navigation.attempts.busy.value;
  const enter = (watch: boolean): void => navigation.enter(joining(id, watch));
  return (
    <li>
      <div class="about">
        <Summary listing={listing} titleId={titleId} />
      </div>
      {(listing.open || !hasSpectators) && (
        <button
          type="button"
          class="primary"
          disabled={busy || !listing.open}
          aria-describedby={titleId}
          onClick={() => enter(false)}
        >
          {t("lobby.join")}
        </button>
      )}
      {hasSpectators && (
        <button type="button" disabled={busy} aria-describedby={titleId} onClick={() => enter(true)}>
          {t("lobby.watch")}
        </button>
      )}
    </li>
  );
}
