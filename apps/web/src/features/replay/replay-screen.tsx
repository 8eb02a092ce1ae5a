import type { VNode } from "preact";
import { SettingsButtons } from "../../app/settings.tsx";
import { FieldWindow } from "../../app/stage/field-window.tsx";
import { t } from "../../text/inspector/index.ts";
import { IconButton } from "../../ui/icon-button.tsx";
import { Scroller } from "../../ui/scroller.tsx";
import { LooksContext } from "../../ui/swatch.tsx";
import { CameraControls } from "../camera/camera-controls.tsx";
import { AppleNews } from "../room/apple-news.tsx";
import { Scoreboard } from "../room/scoreboard.tsx";
import { type FaultView, Inspector } from "./inspector.tsx";
import { playersOf } from "./players.ts";
import { ReplayControls } from "./replay-controls.tsx";
import { download } from "./replay-file.ts";
import { useViewer } from "./use-viewer.ts";
import type { Viewer } from "./viewer.ts";

interface Props {
  readonly viewer: Viewer;
  readonly title: string;
  readonly closeLabel: string;
  readonly onClose: () => void;
  /** This is called if the check of a long replay finds damage. */
  readonly onDamaged: (error: unknown) => void;
  readonly Fault?: FaultView | undefined;
}

export function ReplayScreen({ viewer, title, closeLabel, onClose, onDamaged, Fault }: Props): VNode {
  useViewer(viewer, onClose, onDamaged);
  const isInspecting = viewer.inspecting.value;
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
        <IconButton
          icon="magnifier"
          label={t("inspector.title")}
          aria-keyshortcuts="I"
          aria-expanded={isInspecting}
          onClick={() => viewer.toggleInspecting()}
        />
        <IconButton
          icon="save"
          label={t("replay.save")}
          onClick={() => viewer.file && download(viewer.file)}
        />
        <SettingsButtons forWatching />
        <IconButton icon="leave" label={closeLabel} onClick={onClose} />
      </div>
    </main>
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
