import { isStillIn } from "@zmeika/client";
import type { Navigation } from "../../app/navigation.ts";
import type { OwnPlayer } from "../../app/own-player.ts";
import { idIn } from "../../app/route.ts";
import type { Sounds } from "../../sound/sounds.ts";
import { attend, attendedIds, BIG_SCREEN, stopAttending, TOURNAMENT_SCREEN } from "./attended.ts";

const CHECK_MS = 200;

/**
 * Takes an entrant to each of their games, and takes entrants and watchers back afterwards. It returns a clean-up
 * function.
 */
export function escortEntrants(navigation: Navigation, player: OwnPlayer, sounds: Sounds): () => void {
  const { attempts } = navigation;
  const look = (id: string): void => {
    const followed = attend(player, id);
    const route = navigation.route.value;
    const session = navigation.room.value?.session ?? null;
    const { tournament, refusal } = followed;
    const isInRoom = followed.hasRoom(idIn(route));
    // A reloaded page rejoins its room by itself, and a big screen never leaves for a game.
    if ((isInRoom && attempts.busy.value) || route.screen === BIG_SCREEN) return;
    const errand = followed.errandFrom(session);
    const isLeaving =
      errand === "takeSeat" || (errand === "comeBack" && !document.querySelector("dialog[open]"));
    if ((isLeaving && session) || (isInRoom && !session)) navigation.show({ screen: TOURNAMENT_SCREEN, id });
    if (errand === "takeSeat") {
      sounds.play("call");
      attempts.cancel();
      navigation.enter(() => followed.takeSeat());
    }
    const isOver = refusal !== null || (tournament !== null && !isStillIn(tournament));
    if (isOver && !isInRoom && idIn(route).toLowerCase() !== id) stopAttending(id);
  };
  const timer = setInterval(() => attendedIds().forEach(look), CHECK_MS);
  return () => clearInterval(timer);
}
