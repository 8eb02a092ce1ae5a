import { isStillIn, prospectOf, idInEntryCode } from "@zmeika/client";
import type { Navigation } from "../../app/navigation.ts";
import type { OwnPlayer } from "../../app/own-player.ts";
import { idIn } from "../../app/route.ts";
import type { Sounds } from "../../sound/sounds.ts";
import { isolated } from "../../text/format.ts";
import { attend, attendedIds, BIG_SCREEN, stopAttending, TOURNAMENT_SCREEN } from "./attended.ts";

const CHECK_MS = 200;
/** A hidden tab answers a call this much later, so that a tab that the entrant sees gets the seat. */
const HIDDEN_WAIT_MS = 1500;

/**
 * Takes an entrant to each of their games, and takes entrants and watchers back afterwards. It returns a clean-up
 * function.
 */
export function escortEntrants(navigation: Navigation, player: OwnPlayer, sounds: Sounds): () => void {
  const { attempts } = navigation;
  /** These maps hold, by tournament, what went wrong for the entrant, and when their game was called. */
  const mishaps = new Map<string, string | null>();
  const calls = new Map<string, number>();
  const look = (id: string): void => {
    const followed = attend(player, id);
    const route = navigation.route.value;
    const session = navigation.room.value?.session ?? null;
    const { tournament, refusal, absence } = followed;
    const isInRoom = followed.hasRoom(idIn(route));
    // A reloaded page rejoins its room by itself, and a big screen never leaves for a game.
    if ((isInRoom && attempts.busy.value) || route.screen === BIG_SCREEN) return;
    const errand = followed.errandFrom(session);
    if (errand !== "takeSeat") calls.delete(id);
    else if (!calls.has(id)) calls.set(id, performance.now());
    if (document.hidden && performance.now() < (calls.get(id) ?? -Infinity) + HIDDEN_WAIT_MS) return;
    const isLeaving =
      errand === "takeSeat" || (errand === "comeBack" && !document.querySelector("dialog[open]"));
    if ((isLeaving && session) || (isInRoom && !session)) navigation.show({ screen: TOURNAMENT_SCREEN, id });
    if (errand === "takeSeat") {
      sounds.play("call");
      attempts.cancel();
      navigation.enter(() => followed.takeSeat());
    }
    // The tournament's own page tells of a mishap by itself.
    const isTold = isInRoom || idInEntryCode(idIn(route)) === id;
    const mishap = tournament && prospectOf(tournament)?.kind === "removed" ? "removed" : absence;
    if (tournament && mishap && mishap !== mishaps.get(id) && !isTold)
      import("./own-news.ts").then(
        ({ ownNews }) =>
          attempts.tell({
            text: () => [`${isolated(tournament.name)}.`, ...ownNews(tournament, absence)].join(" "),
          }),
        // The tournament's own page will still tell of it.
        () => undefined,
      );
    mishaps.set(id, mishap);
    const isOver = refusal !== null || (tournament !== null && !isStillIn(tournament));
    if (isOver && !isTold) stopAttending(id);
  };
  const timer = setInterval(() => attendedIds().forEach(look), CHECK_MS);
  const wake = (): void => {
    if (!document.hidden) for (const id of attendedIds()) attend(player, id).reconnect();
  };
  document.addEventListener("visibilitychange", wake);
  return () => {
    clearInterval(timer);
    document.removeEventListener("visibilitychange", wake);
  };
}
