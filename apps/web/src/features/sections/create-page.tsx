import type { VNode } from "preact";
import { useOffered } from "../../app/needs.ts";
import { useOwnPlayer } from "../../app/own-player.ts";
import { type PageProps, PageScreen } from "../../app/page-screen.tsx";
import { useLoaded } from "../../app/use-loaded.ts";
import { t } from "../../text/sections/index.ts";
import { ClassLists } from "../classes/classes-page.tsx";
import { Door } from "./door.tsx";

export function CreatePage({ navigation }: PageProps): VNode {
  const hasClasses = useOffered()("classes");
  return (
    <PageScreen title={t("nav.create")} navigation={navigation} showsField>
      <div class="doors">
        <Door icon="code" title={t("lobby.workshop")} about={t("sections.workshop")} to="workshop" />
        <Door icon="wall" title={t("lobby.editor")} about={t("sections.editor")} to="editor" />
        <Door icon="book" title={t("sections.guide")} about={t("sections.guideAbout")} to="guide" />
        {hasClasses && (
          <Door icon="pair" title={t("sections.classes")} about={t("sections.classesAbout")} to="classes" />
        )}
      </div>
      {hasClasses && <OwnClasses />}
    </PageScreen>
  );
}

/** If the list does not load, the page of classes says why. */
function OwnClasses(): VNode | null {
  const { server, key } = useOwnPlayer();
  const { value } = useLoaded(() => server.classes.list(), [key]);
  return value ? <ClassLists own={value} /> : null;
}
