import { useComputed, useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Backdrop } from "../components/backdrop.tsx";
import { preferences } from "../state/preferences.ts";
import { isDoor } from "../state/route.ts";
import type { Visit } from "../state/visit.ts";
import { language, t } from "../text/translate.ts";
import { Doorstep } from "./doorstep.tsx";
import { GameScreen } from "./game.tsx";
import { Lobby } from "./lobby.tsx";
import { ReplayScreen } from "./replay.tsx";
import { WorldScreen } from "./world.tsx";

export function App({ visit }: { visit: Visit }): VNode {
  useLayoutEffect(() => visit.start(), [visit]);
  useSignalEffect(() => {
    document.documentElement.lang = language.value;
    document.title = t("title");
  });
  const quality = useComputed(() => preferences.value.quality);
  return (
    <div class="app" data-quality={quality.value}>
      <Backdrop visit={visit} />
      <Screen visit={visit} />
    </div>
  );
}

function Screen({ visit }: { visit: Visit }): VNode {
  const room = visit.room.value;
  const route = visit.route.value;
  const viewer = visit.viewer.value;
  if (viewer) return <ReplayScreen viewer={viewer} onLeave={() => visit.toLobby()} />;
  if (room?.kind === "world") return <WorldScreen key={room.session.id} room={room} visit={visit} />;
  if (room) return <GameScreen key={room.session.id} room={room} visit={visit} />;
  return isDoor(route) ? <Doorstep door={route} visit={visit} /> : <Lobby visit={visit} />;
}
