import { useSignal } from "@preact/signals";
import { entryCodeOf, idInEntryCode, type ListedClass, MAX_CLASS_NAME_LENGTH } from "@zmeika/client";
import type { VNode } from "preact";
import { useOwnPlayer } from "../../app/own-player.ts";
import { Loading, type PageProps, PageScreen } from "../../app/page-screen.tsx";
import { useLoaded } from "../../app/use-loaded.ts";
import { t } from "../../text/classes/index.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Icon } from "../../ui/icon.tsx";
import { NameGate } from "../profile/name-form.tsx";
import { TextForm } from "../profile/text-form.tsx";
import { classLink } from "./links.ts";

export function ClassesPage({ navigation }: PageProps): VNode {
  const { server, key } = useOwnPlayer();
  const { value: own, ...loading } = useLoaded(() => server.classes.list(), [key]);
  const isCreating = useSignal(false);
  const enter = ({ id }: ListedClass): void => void (location.hash = classLink(id));
  return (
    <PageScreen
      title={t("list.title")}
      navigation={navigation}
      actions={
        <button type="button" class="primary" disabled={!own} onClick={() => (isCreating.value = true)}>
          <Icon name="plus" />
          {t("list.create")}
        </button>
      }
    >
      <p class="faint">
        {t("list.about")} <a href="#/workshop">{t("list.workshop")}</a>
      </p>
      <TextForm
        label={t("code")}
        action={t("join.find")}
        onText={(code) => server.classes.get(idInEntryCode(code)).then(enter)}
      />
      <Loading {...loading} isDone={own !== undefined} />
      {own && <ClassLists own={own} />}
      {isCreating.value && (
        <Dialog title={t("list.create")} onClose={() => (isCreating.value = false)}>
          <NameGate why={t("list.nameNeeded")}>
            <TextForm
              isMain
              label={t("name")}
              action={t("list.submit")}
              maxLength={MAX_CLASS_NAME_LENGTH}
              onText={(name) => server.classes.create(name).then(enter)}
            />
          </NameGate>
        </Dialog>
      )}
    </PageScreen>
  );
}

export function ClassLists({
  own,
}: {
  own: Record<"teaching" | "attending", readonly ListedClass[]>;
}): VNode {
  return (
    <>
      <ClassList title={t("list.teaching")} classes={own.teaching} />
      <ClassList title={t("list.attending")} classes={own.attending} />
    </>
  );
}

function ClassList({ title, classes }: { title: string; classes: readonly ListedClass[] }): VNode | null {
  if (classes.length === 0) return null;
  return (
    <>
      <h3 class="rubric">{title}</h3>
      <ul class="rows cards" aria-label={title}>
        {classes.map(({ id, name, pupilCount }) => (
          <li key={id}>
            <a class="grows" href={classLink(id)}>
              <bdi>{name}</bdi>
            </a>
            <small>{`${entryCodeOf(id)} · ${t("pupilCount", { number: pupilCount })}`}</small>
          </li>
        ))}
      </ul>
    </>
  );
}
