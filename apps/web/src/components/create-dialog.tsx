import {
  type Range,
  SETTING_NAMES,
  type SettingName,
  type Settings,
  type SettingsOffer,
  takesFractions,
} from "@zmeika/rules";
import type { VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { Visit } from "../state/visit.ts";
import { t } from "../text/translate.ts";
import { NoticeBar } from "./notice-bar.tsx";

interface Props {
  readonly offer: SettingsOffer;
  readonly visit: Visit;
  readonly onClose: () => void;
}

export function CreateDialog({ offer, visit, onClose }: Props): VNode {
  const titleId = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);

  return (
    <dialog ref={dialog} class="glass" aria-labelledby={titleId} onClose={onClose}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          visit.create(settingsIn(new FormData(event.currentTarget), offer));
        }}
      >
        <h2 id={titleId}>{t("create.title")}</h2>
        <div class="settings">
          {SETTING_NAMES.map((name) => (
            <SettingField key={name} name={name} initial={offer.defaults[name]} range={offer.ranges[name]} />
          ))}
        </div>
        <NoticeBar visit={visit} />
        <div class="actions">
          <button type="submit" class="primary" disabled={visit.entering.value}>
            {t("create.submit")}
          </button>
          <button type="button" onClick={() => dialog.current?.close()}>
            {t("create.cancel")}
          </button>
        </div>
      </form>
    </dialog>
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
