import { useSignal } from "@preact/signals";
import type { GameMap, SettingsOffer } from "@zmeika/rules";
import type { VNode } from "preact";
import type { Navigation } from "../../app/navigation.ts";
import { NoticeBar } from "../../app/notice-bar.tsx";
import { t } from "../../text/translate.ts";
import { Choice } from "../../ui/choice.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { MatchForm } from "../match/match-form.tsx";
import { WorldForm } from "../world/world-form.tsx";

const FORMS = { match: MatchForm, world: WorldForm };
const KINDS = ["match", "world"] as const;

/** What a server lets its players create. */
export interface Catalogue {
  readonly offer: SettingsOffer;
  readonly maps: readonly GameMap[];
}

interface Props {
  readonly catalogue: Catalogue;
  readonly navigation: Navigation;
  readonly onClose: () => void;
}

export function CreateDialog({ catalogue: { offer, maps }, navigation, onClose }: Props): VNode {
  const kind = useSignal<keyof typeof FORMS>("match");
  const Form = FORMS[kind.value];
  return (
    <Dialog title={t("create.title")} onClose={onClose}>
      <div class="kinds">
        <Choice
          label={t("kind.label")}
          options={KINDS}
          value={kind.value}
          nameOf={(each) => t(`kind.${each}`)}
          onChange={(chosen) => (kind.value = chosen)}
        />
      </div>
      <Form offer={offer} maps={maps} navigation={navigation}>
        <NoticeBar navigation={navigation} />
        <button type="submit" class="primary pinned" disabled={navigation.entering.value}>
          {t("create.submit")}
        </button>
      </Form>
    </Dialog>
  );
}
