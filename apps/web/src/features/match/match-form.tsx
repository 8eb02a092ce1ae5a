import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { ownName } from "../../app/joining.ts";
import { t } from "../../text/translate.ts";
import { Scroller } from "../../ui/scroller.tsx";
import { Switch } from "../../ui/switch.tsx";
import { useMatchSettings } from "../lobby/match-settings.tsx";
import { usePlacePicker } from "../lobby/place-picker.tsx";
import type { FormProps } from "../mode.ts";

export function MatchForm({ catalogue, fixed, navigation, children }: FormProps): VNode {
  const isPrivate = useSignal(false);
  const { settings, map, fields } = useMatchSettings(catalogue, undefined, fixed?.map);
  const place = usePlacePicker();
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        navigation.enter(async (server) =>
          server.create("match", {
            ...ownName(),
            ...settings,
            ...place.option,
            ...(map && { map: (await fixed?.post()) ?? map.name }),
            private: isPrivate.value,
          }),
        );
      }}
    >
      <Scroller>
        {!fixed && place.picker}
        {fields}
        {fixed && place.picker}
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
