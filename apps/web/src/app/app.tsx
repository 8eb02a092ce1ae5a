import { useComputed } from "@preact/signals";
import type { AnySession } from "@zmeika/client";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Lobby } from "../features/lobby/lobby.tsx";
import { MODE_NAMES, modeOf, MODES } from "../features/modes.ts";
import { PAGES } from "../features/pages.ts";
import { OpenedReplay } from "../features/replay/open-replay.tsx";
import { ReviewContext } from "../features/replay/review-button.tsx";
import { reviewsIn } from "../features/review/open-review.ts";
import { escortEntrants } from "../features/tournament/escort.ts";
import { keepFocusOnScreen } from "../ui/focus.ts";
import { guardHeldPresses } from "../ui/press-guard.ts";
import { ErrorBoundary } from "./error-boundary.tsx";
import { followInstallOffers } from "./install.ts";
import { JoinScreen } from "./join-screen.tsx";
import { LeaveQuestion } from "./leave-question.tsx";
import type { Navigation } from "./navigation.ts";
import { overlay } from "./overlay.ts";
import { type OwnPlayer, PlayerContext } from "./own-player.ts";
import { preferences } from "./preferences.ts";
import { idIn, isRoomRoute } from "./route.ts";
import { SiteBar } from "./site-bar.tsx";
import { Backdrop } from "./stage/backdrop.tsx";
import { createStageParts, StageContext } from "./stage/stage-context.ts";
import { followUpdates } from "./updates.ts";
import { useRefusals } from "./use-refusals.ts";

export function App({ navigation, player }: { navigation: Navigation; player: OwnPlayer }): VNode {
  useLayoutEffect(() => player.start(), [player]);
  useLayoutEffect(() => navigation.start(), [navigation]);
  useLayoutEffect(keepFocusOnScreen, []);
  useLayoutEffect(guardHeldPresses, []);
  useLayoutEffect(followInstallOffers, []);
  useLayoutEffect(() => followUpdates(navigation), [navigation]);
  // A session keeps the key with which it joined, so after a sign-in its next matches would belong to nobody.
  const { key } = player;
  useLayoutEffect(() => {
    if (navigation.room.peek()?.session.leavingLoses === false) navigation.toLobby();
  }, [navigation, key]);
  const quality = useComputed(() => preferences.value.quality);
  const reviews = useMemo(() => reviewsIn(navigation), [navigation]);
  const stage = useMemo(createStageParts, []);
  useLayoutEffect(() => escortEntrants(navigation, player, stage.sounds), [navigation, player, stage]);
  return (
    <StageContext value={stage}>
      <div class="app" data-quality={quality.value}>
        <Backdrop showing={navigation} />
        <ErrorBoundary>
          <PlayerContext value={player}>
            <Bar navigation={navigation} />
            <ReviewContext value={reviews}>
              <CurrentScreen navigation={navigation} />
            </ReviewContext>
          </PlayerContext>
          <LeaveQuestion navigation={navigation} />
        </ErrorBoundary>
      </div>
    </StageContext>
  );
}

/** A replay or a big screen that a page shows hides the bar by its style. */
function Bar({ navigation }: { navigation: Navigation }): VNode | null {
  return (navigation.room.value ?? overlay.value) ? null : <SiteBar route={navigation.route.value} />;
}

function CurrentScreen({ navigation }: { navigation: Navigation }): VNode {
  const session = navigation.room.value?.session;
  const route = navigation.route.value;
  const viewer = navigation.viewer.value;
  useLayoutEffect(() => void (overlay.value = null), [route, viewer]);
  const Page = PAGES.get(route.screen);
  if (overlay.value ?? Page) {
    const Covered = session && modeOf(session.kind).Covered;
    const keepsPage = !overlay.value || Page?.outlivesOverlay;
    return (
      <>
        {overlay.value}
        {overlay.value && Covered && <Covered session={session} />}
        {Page && keepsPage && <Page key={route} id={idIn(route)} navigation={navigation} />}
      </>
    );
  }
  if (viewer) return <OpenedReplay viewer={viewer} navigation={navigation} />;
  if (session) return <RoomScreen key={session.id} session={session} navigation={navigation} />;
  const mode = MODE_NAMES.find((name) => MODES[name].path === route.screen);
  if (!mode || !isRoomRoute(route)) return <Lobby navigation={navigation} />;
  return <JoinScreen key={route.id} id={route.id} mode={modeOf(mode)} navigation={navigation} />;
}

function RoomScreen({ session, navigation }: { session: AnySession; navigation: Navigation }): VNode {
  const { Screen } = modeOf(session.kind);
  useRefusals(session, navigation.attempts);
  return <Screen session={session} navigation={navigation} />;
}
