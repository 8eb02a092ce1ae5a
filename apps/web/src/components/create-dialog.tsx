import { useSignal } from "@preact/signals";
import type { GameMap, SettingsOffer } from "@zmeika/rules";
import type { VNode } from "preact";
import type { Visit } from "../state/visit.ts";
import { t } from "../text/translate.ts";
import { Choice } from "./choice.tsx";
import { Dialog } from "./dialog.tsx";
import { MatchForm } from "./match-form.tsx";
import { NoticeBar } from "./notice-bar.tsx";
import { WorldForm } from "./world-form.tsx";

const FORMS = { match: MatchForm, world: WorldForm };
const KINDS = ["match", "world"] as const;

/** What a server lets its players create. */
export interface Catalogue {
  readonly offer: SettingsOffer;
  readonly maps: readonly GameMap[];
}

interface Props {
  readonly catalogue: Catalogue;
  readonly visit: Visit;
  readonly onClose: () => void;
}

export function CreateDialog({ catalogue: { offer, maps }, visit, onClose }: Props): VNode {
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
      <Form offer={offer} maps={maps} visit={visit}>
        <NoticeBar visit={visit} />
        <button type="submit" class="primary pinned" disabled={visit.entering.value}>
          {t("create.submit")}
        </button>
      </Form>
    </Dialog>
  );
}
