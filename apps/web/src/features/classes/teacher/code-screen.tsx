import type { ClassView } from "@zmeika/client";
import type { VNode } from "preact";
import type { Navigation } from "../../../app/navigation.ts";
import { FieldWindow } from "../../../app/stage/field-window.tsx";
import { t } from "../../../text/classes/index.ts";
import { IconButton } from "../../../ui/icon-button.tsx";
import { EntryCode } from "../../projector/entry-code.tsx";
import { Interlude, Projector } from "../../projector/projector.tsx";
import { Ranking, SidePanel } from "../../projector/ranking.tsx";
import { classLink } from "../links.ts";

export function CodeScreen({
  view: { id, name, pupils, takesPupils },
  navigation,
}: {
  view: ClassView;
  navigation: Navigation;
}): VNode {
  // The latest pupils come first, so that each sees that they are in.
  const rows = pupils.map((_, entrant) => ({ entrant, place: entrant + 1 })).reverse();
  return (
    <Projector
      title={name}
      news={takesPupils ? t("pupilCount", { number: pupils.length }) : t("screen.closed")}
      tools={
        <IconButton
          icon="leave"
          label={t("toClass")}
          onClick={() => navigation.goTo({ screen: "class", id })}
        />
      }
    >
      <FieldWindow>
        <Interlude>
          <EntryCode
            id={id}
            link={classLink(id)}
            label={t("code")}
            directions={(host) => t("screen.scan", { host })}
          />
        </Interlude>
      </FieldWindow>
      <SidePanel>
        <Ranking rows={rows} names={pupils.map((pupil) => pupil.name)} showsPoints={false} />
      </SidePanel>
    </Projector>
  );
}
