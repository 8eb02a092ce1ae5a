import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { t } from "../../text/translate.ts";
import { Scroller } from "../../ui/scroller.tsx";
import { Switch } from "../../ui/switch.tsx";
import { useMatchSettings } from "../lobby/match-settings.tsx";
import { usePlacePicker } from "../lobby/place-picker.tsx";
import type { FormProps } from "../mode.ts";
import { createGame } from "./match-shortcuts.tsx";

export function MatchForm({ catalogue, navigation, children }: FormProps): VNode {
  const isPrivate = useSignal(false);
  const { settings, map, fields } = useMatchSettings(catalogue);
  const place = usePlacePicker();
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        createGame(navigation, {
          ...settings,
          ...place.option,
          ...(map && { map: map.name }),
          private: isPrivate.value,
        });
      }}
    >
      <Scroller>
        {place.picker}
        {fields}
        <Switch
          label={t("match.form.private")}
          hint={t("match.form.privateHint")}
          on={isPrivate.value}
          onChange={(on) => (isPrivate.value = on)}
        />
      </Scroller>
      {children}
    </form>
  );
}
