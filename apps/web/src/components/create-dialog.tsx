import { useSignal } from "@preact/signals";
import {
  type Range,
  SETTING_NAMES,
  type SettingName,
  type Settings,
  type SettingsOffer,
  takesFractions,
} from "@zmeika/rules";
import type { VNode } from "preact";
import { useId } from "preact/hooks";
import type { Visit } from "../state/visit.ts";
import { t } from "../text/translate.ts";
import { Dialog } from "./dialog.tsx";
import { NoticeBar } from "./notice-bar.tsx";
import { Switch } from "./switch.tsx";

interface Props {
  readonly offer: SettingsOffer;
  readonly visit: Visit;
  readonly onClose: () => void;
}

export function CreateDialog({ offer, visit, onClose }: Props): VNode {
  const isPrivate = useSignal(false);
  return (
    <Dialog title={t("create.title")} onClose={onClose}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          visit.create({ ...settingsIn(new FormData(event.currentTarget), offer), private: isPrivate.value });
        }}
      >
        <div class="settings">
          {SETTING_NAMES.map((name) => (
            <SettingField key={name} name={name} initial={offer.defaults[name]} range={offer.ranges[name]} />
          ))}
        </div>
        <Switch
          label={t("create.private")}
          hint={t("create.privateHint")}
          on={isPrivate.value}
          onChange={(on) => (isPrivate.value = on)}
        />
        <NoticeBar visit={visit} />
        <button type="submit" class="primary" disabled={visit.entering.value}>
          {t("create.submit")}
        </button>
      </form>
    </Dialog>
  );
}

function SettingField({ name, initial, range }: { name: SettingName; initial: number; range: Range }): VNode {
  const { min, max } = range;
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{t(`setting.${name}`)}</label>
      <input
        id={id}
        name={name}
        type="number"
        required
        min={min}
        max={max}
        step={takesFractions(name) ? "any" : 1}
        readOnly={min === max}
        defaultValue={String(initial)}
        aria-describedby={`${id}-range`}
      />
      <small id={`${id}-range`}>{min === max ? t("create.fixed") : t("create.range", { min, max })}</small>
    </div>
  );
}

function settingsIn(form: FormData, { defaults }: SettingsOffer): Settings {
  const settings = { ...defaults };
  for (const name of SETTING_NAMES) settings[name] = Number(form.get(name));
  return settings;
}
