import { useComputed, useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Lobby } from "../features/lobby/lobby.tsx";
import { MatchScreen } from "../features/match/match-screen.tsx";
import { ReplayScreen } from "../features/replay/replay-screen.tsx";
import { WorldScreen } from "../features/world/world-screen.tsx";
import { language, t } from "../text/translate.ts";
import { JoinScreen } from "./join-screen.tsx";
import type { Navigation } from "./navigation.ts";
import { preferences } from "./preferences.ts";
import { isRoomRoute } from "./route.ts";
import { Backdrop } from "./stage/backdrop.tsx";

export function App({ navigation }: { navigation: Navigation }): VNode {
  useLayoutEffect(() => navigation.start(), [navigation]);
  useSignalEffect(() => {
    document.documentElement.lang = language.value;
    document.title = t("title");
  });
  const quality = useComputed(() => preferences.value.quality);
  return (
    <div class="app" data-quality={quality.value}>
      <Backdrop navigation={navigation} />
      <Screen navigation={navigation} />
    </div>
  );
}

function Screen({ navigation }: { navigation: Navigation }): VNode {
  const room = navigation.room.value;
  const route = navigation.route.value;
  const viewer = navigation.viewer.value;
  if (viewer) return <ReplayScreen viewer={viewer} onLeave={() => navigation.toLobby()} />;
  if (room?.kind === "world")
    return <WorldScreen key={room.session.id} room={room} navigation={navigation} />;
  if (room) return <MatchScreen key={room.session.id} room={room} navigation={navigation} />;
  return isRoomRoute(route) ? (
    <JoinScreen route={route} navigation={navigation} />
  ) : (
    <Lobby navigation={navigation} />
  );
}
