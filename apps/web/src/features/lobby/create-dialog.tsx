import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { Navigation } from "../../app/navigation.ts";
import { NoticeBar } from "../../app/notice-bar.tsx";
import { t } from "../../text/translate.ts";
import { Choice } from "../../ui/choice.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import type { Catalogue } from "../mode.ts";
import { MODE_NAMES, MODES } from "../modes.ts";

interface Props {
  readonly catalogue: Catalogue;
  readonly navigation: Navigation;
  readonly onClose: () => void;
}

export function CreateDialog({ catalogue: { offer, maps }, navigation, onClose }: Props): VNode {
  const kind = useSignal(MODE_NAMES[0]);
  const { Form } = MODES[kind.value];
  return (
    <Dialog title={t("create.title")} onClose={onClose}>
      <div class="kinds">
        <Choice
          label={t("create.kind")}
          options={MODE_NAMES}
          value={kind.value}
          nameOf={(each) => MODES[each].title()}
          onChange={(chosen) => (kind.value = chosen)}
        />
      </div>
      <Form offer={offer} maps={maps} navigation={navigation}>
        <NoticeBar navigation={navigation} />
        <button type="submit" class="primary pinned" disabled={navigation.attempts.busy.value}>
          {t("create.submit")}
        </button>
      </Form>
    </Dialog>
  );
}
