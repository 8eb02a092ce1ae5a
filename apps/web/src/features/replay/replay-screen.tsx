import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useContext, useEffect } from "preact/hooks";
import type { Navigation } from "../../app/navigation.ts";
import { closeOverlay, showOverlay } from "../../app/overlay.ts";
import { SettingsButtons, SettingsDialog } from "../../app/settings.tsx";
import { FieldWindow } from "../../app/stage/field-window.tsx";
import { useFrameSource } from "../../app/stage/stage-context.ts";
import { useTitle } from "../../app/use-title.ts";
import { t } from "../../text/inspector/index.ts";
import { IconButton } from "../../ui/icon-button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Scroller } from "../../ui/scroller.tsx";
import { LooksContext } from "../../ui/swatch.tsx";
import { CameraControls } from "../camera/camera-controls.tsx";
import { AppleNews } from "../room/apple-news.tsx";
import { Scoreboard } from "../room/scoreboard.tsx";
import { Toasts } from "../room/toasts.tsx";
import { type FaultView, Inspector } from "./inspector.tsx";
import { playersOf } from "./players.ts";
import { ReplayControls } from "./replay-controls.tsx";
import { download } from "./replay-file.ts";
import { ReviewButton, ReviewContext } from "./review-button.tsx";
import { useViewer } from "./use-viewer.ts";
import type { Viewer } from "./viewer.ts";

interface Props {
  readonly viewer: Viewer;
  /** A page that has one shows its notices over the field. */
  readonly navigation?: Navigation;
  readonly title?: string;
  readonly closeLabel?: string;
  readonly onClose: () => void;
  /** This is called if the check of a long replay finds damage. */
  readonly onDamaged: (error: unknown) => void;
  readonly Fault?: FaultView | undefined;
}

export function ReplayScreen({
  viewer,
  navigation,
  title = t("replay.title"),
  closeLabel = t("close"),
  onClose,
  onDamaged,
  Fault,
}: Props): VNode {
  useViewer(viewer, onClose, onDamaged);
  const isInspecting = viewer.inspecting.value;
  useFrameSource(
    () => ({ frameAt: (nowMs) => viewer.frame(nowMs), coordinates: isInspecting }),
    [viewer, isInspecting],
  );
  const reviews = useContext(ReviewContext);
  useEffect(() => reviews?.prepare?.(), [reviews]);
  const { file } = viewer;
  const save = (): void => {
    if (file) download(file);
  };
  useTitle(title);
  return (
    <main class="screen replay" tabIndex={-1} data-inspecting={isInspecting}>
      <h1 class="glass">{title}</h1>
      <LooksContext value={viewer.appearance.looks}>
        <Scores viewer={viewer} />
        <Camera viewer={viewer} />
        <FieldWindow>
          <News viewer={viewer} />
        </FieldWindow>
        <ReplayControls viewer={viewer} />
        {isInspecting && <Inspector viewer={viewer} Fault={Fault} />}
      </LooksContext>
      <div class="tools">
        {file && <ReviewButton isTool read={() => Promise.resolve(file)} />}
        <IconButton
          icon="magnifier"
          label={t("inspector.title")}
          aria-keyshortcuts="I"
          aria-expanded={isInspecting}
          onClick={() => viewer.toggleInspecting()}
        />
        <IconButton icon="save" label={t("replay.save")} caption={t("replay.saveWord")} onClick={save} />
        <SettingsButtons forWatching />
        <More onSave={save} />
        <IconButton icon="leave" label={closeLabel} onClick={onClose} />
      </div>
      {navigation && <Toasts navigation={navigation} outage={null} />}
    </main>
  );
}

/** On a phone, this takes the place of Save, Sound and Settings. */
function More({ onSave }: { onSave: () => void }): VNode {
  const isOpen = useSignal(false);
  return (
    <>
      <IconButton
        icon="more"
        label={t("inspector.more")}
        aria-haspopup="dialog"
        onClick={() => (isOpen.value = true)}
      />
      {isOpen.value && (
        <SettingsDialog forWatching title={t("inspector.more")} onClose={() => (isOpen.value = false)}>
          <button type="button" onClick={onSave}>
            <Icon name="save" />
            {t("replay.save")}
          </button>
        </SettingsDialog>
      )}
    </>
  );
}

/** Shows a replay over the present screen. */
export function showReplay(viewer: Viewer, navigation: Navigation, tell: (error: unknown) => void): void {
  const onDamaged = (error: unknown): void => {
    closeOverlay();
    tell(error);
  };
  showOverlay(
    <ReplayScreen viewer={viewer} navigation={navigation} onClose={closeOverlay} onDamaged={onDamaged} />,
  );
}

/** This is a separate component, so that a tick does not redraw the whole screen. */
function News({ viewer }: { viewer: Viewer }): VNode {
  return <AppleNews isShown={viewer.match.value.appleMovesIn !== null} />;
}

export function Camera({ viewer }: { viewer: Viewer }): VNode {
  return <CameraControls players={playersOf(viewer)} />;
}

export function Scores({ viewer }: { viewer: Viewer }): VNode {
  const players = playersOf(viewer);
  const best = Math.max(...players.map(({ score }) => score));
  const leaders =
    viewer.match.value.outcome?.winners ??
    players.filter(({ score }) => score === best).map(({ seat }) => seat);
  return (
    <div class="roster">
      <Scroller>
        <Scoreboard label={t("hud.scores")} players={players} leaders={leaders} />
      </Scroller>
    </div>
  );
}
