import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { QUALITIES, VIEWS } from "../scene/stage.ts";
import { t } from "../text/translate.ts";
import { Choice } from "../ui/choice.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { IconButton } from "../ui/icon-button.tsx";
import { Scroller } from "../ui/scroller.tsx";
import { Switch } from "../ui/switch.tsx";
import { install } from "./install.ts";
import { LanguageChoice } from "./language-choice.tsx";
import { NameField } from "./name-field.tsx";
import { prefer, preferences } from "./preferences.ts";

/** Shows the sound switch and the button for the other settings. Every screen has them. */
export function SettingsButtons({ forWatching = false }: { forWatching?: boolean }): VNode {
  const open = useSignal(false);
  const { muted } = preferences.value;
  return (
    <>
      <IconButton
        icon={muted ? "silence" : "sound"}
        label={t("options.sound")}
        aria-pressed={!muted}
        onClick={() => prefer({ muted: !muted })}
      />
      <IconButton icon="sliders" label={t("options.title")} onClick={() => (open.value = true)} />
      {open.value && <SettingsDialog forWatching={forWatching} onClose={() => (open.value = false)} />}
    </>
  );
}

interface DialogProps {
  readonly forWatching: boolean;
  readonly onClose: () => void;
  readonly title?: string;
  /** These stand above the settings. */
  readonly children?: ComponentChildren;
}

export function SettingsDialog({
  forWatching,
  onClose,
  title = t("options.title"),
  children,
}: DialogProps): VNode {
  const chosen = preferences.value;
  return (
    <Dialog title={title} onClose={onClose}>
      <Scroller>
        {children}
        {!forWatching && (
          <>
            <NameField />
            <small>{t("name.nextGame")}</small>
          </>
        )}
        <LanguageChoice />
        <Choice
          label={t("options.quality")}
          options={["auto", ...QUALITIES]}
          value={chosen.quality}
          nameOf={(quality) => t(`quality.${quality}`)}
          onChange={(quality) => prefer({ quality })}
        />
        <Choice
          label={t("options.view")}
          options={VIEWS}
          value={chosen.view}
          nameOf={(view) => t(`view.${view}`)}
          onChange={(view) => prefer({ view })}
        />
        <Switch label={t("options.sound")} on={!chosen.muted} onChange={(on) => prefer({ muted: !on })} />
        <Switch label={t("options.music")} on={chosen.music} onChange={(music) => prefer({ music })} />
        {!forWatching && (
          <Switch
            label={t("options.pad")}
            hint={t("options.padHint")}
            on={chosen.pad}
            onChange={(pad) => prefer({ pad })}
          />
        )}
        {install.value && (
          <button type="button" onClick={install.value}>
            {t("options.install")}
          </button>
        )}
      </Scroller>
    </Dialog>
  );
}
