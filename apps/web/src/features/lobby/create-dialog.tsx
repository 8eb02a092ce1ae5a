import { useSignal } from "@preact/signals";
import type { ModeName } from "@zmeika/client";
import type { Catalogue } from "@zmeika/rules";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Navigation } from "../../app/navigation.ts";
import { NoticeBar } from "../../app/notice-bar.tsx";
import { t } from "../../text/translate.ts";
import { Choice } from "../../ui/choice.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import type { FixedMap } from "../mode.ts";
import { MODE_NAMES, MODES } from "../modes.ts";
import { useWithOwnMaps } from "../profile/use-own-maps.ts";

interface Props {
  readonly catalogue: Catalogue;
  /** The dialog offers only this kind of game, on this map. */
  readonly fixed?: FixedMap & { readonly kind: ModeName };
  readonly navigation: Navigation;
  readonly onClose: () => void;
}

export function CreateDialog({ catalogue: servers, fixed, navigation, onClose }: Props): VNode {
  const catalogue = useWithOwnMaps(servers);
  const offered = useMemo(() => MODE_NAMES.filter((name) => MODES[name].isOffered(catalogue)), [catalogue]);
  const kind = useSignal(fixed?.kind ?? MODE_NAMES[0]);
  const { Form } = MODES[kind.value];
  return (
    <Dialog title={t("create.title")} onClose={onClose}>
      <div class="kinds" hidden={fixed !== undefined || offered.length < 2}>
        <Choice
          label={t("create.kind")}
          options={offered}
          value={kind.value}
          nameOf={(each) => MODES[each].title()}
          onChange={(chosen) => (kind.value = chosen)}
        />
      </div>
      <Form catalogue={catalogue} fixed={fixed} navigation={navigation}>
        <NoticeBar navigation={navigation} />
        <button type="submit" class="primary" disabled={navigation.attempts.busy.value}>
          {t("create.submit")}
        </button>
      </Form>
    </Dialog>
  );
}
