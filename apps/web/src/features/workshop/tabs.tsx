import type { ComponentChildren, VNode } from "preact";
import { t } from "../../text/workshop/index.ts";
import { Choice } from "../../ui/choice.tsx";
import { Scroller } from "../../ui/scroller.tsx";
import type { Tab, TabChoice } from "./tab-choice.ts";

interface Props {
  readonly panels: Partial<Record<Tab, ComponentChildren>>;
  readonly choice: TabChoice;
  /** Only a narrow screen has the code as a tab. A wide one shows it beside the others. */
  readonly hasCodeTab: boolean;
}

/** Every panel stays in the page, so that a check or a live game goes on behind another tab. */
export function Tabs({ panels, choice, hasCodeTab }: Props): VNode {
  const tabs = Object.keys(panels) as Tab[];
  const tab = choice.tab.value;
  const showsCode = hasCodeTab && choice.showsCode.value;
  return (
    <>
      <nav class="workshop-tabs" data-keeps-keys>
        <Choice<Tab | "code">
          label={t("tabs.label")}
          options={hasCodeTab ? ["code", ...tabs] : tabs}
          value={showsCode ? "code" : tab}
          nameOf={(each) => t(`tabs.${each}`)}
          onChange={(chosen) => choice.show(chosen)}
        />
      </nav>
      {tabs.map((each) => (
        <section
          key={each}
          class="workshop-panel glass"
          aria-label={each === "details" ? undefined : t(`tabs.${each}`)}
          tabIndex={-1}
          data-tab={each}
          hidden={showsCode || each !== tab}
          data-keeps-keys={each === "details" ? undefined : true}
        >
          {each === "details" ? panels[each] : <Scroller>{panels[each]}</Scroller>}
        </section>
      ))}
    </>
  );
}
