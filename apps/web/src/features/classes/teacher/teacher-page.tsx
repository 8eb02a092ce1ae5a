import { useSignal } from "@preact/signals";
import { type ClassChange, type ClassView, entryCodeOf, MAX_CLASS_NAME_LENGTH } from "@zmeika/client";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Attempts } from "../../../app/attempts.ts";
import { BackButton } from "../../../app/back-button.tsx";
import type { Navigation } from "../../../app/navigation.ts";
import { NoticeText } from "../../../app/notice-bar.tsx";
import { useOwnPlayer } from "../../../app/own-player.ts";
import { Loading } from "../../../app/page-screen.tsx";
import { t } from "../../../text/classes/index.ts";
import { dayText, momentText } from "../../../text/format.ts";
import { ConfirmButton } from "../../../ui/confirm-button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { Switch } from "../../../ui/switch.tsx";
import { Page, Section } from "../../contest/page.tsx";
import { TextForm } from "../../profile/text-form.tsx";
import { ContestSection } from "../contest/contest-section.tsx";
import { forgetContest } from "../contest/runs.ts";
import { CLASSES_LINK, classLink } from "../links.ts";
import type { FollowedClass } from "../use-class.ts";
import { deadlineText } from "../wording.ts";
import { PupilTable } from "./pupil-table.tsx";

export function TeacherPage({
  view,
  show,
  navigation,
  ...loading
}: FollowedClass & { view: ClassView; navigation: Navigation }): VNode {
  const { classes } = useOwnPlayer().server;
  const { id, name, takesPupils, expiresAt } = view;
  const attempts = useMemo(() => new Attempts(), []);
  const isRenaming = useSignal(false);
  const change = (changes: ClassChange): void => attempts.run(() => classes.change(id, changes).then(show));
  const remove = async (): Promise<void> => {
    await classes.delete(id);
    await forgetContest(id);
    navigation.show({ screen: "classes" });
  };
  return (
    <Page title={view.name} isWide>
      <div class="class-head">
        <BackButton navigation={navigation} />
        <h1>
          <bdi>{name}</bdi>
        </h1>
        <a href={CLASSES_LINK}>{t("list.title")}</a>
      </div>
      <Loading {...loading} isDone />
      <NoticeText notice={attempts.notice.value} />
      <div class="class-cards">
        <Section title={t("code")}>
          <div class="actions">
            <b class="class-code">{entryCodeOf(id)}</b>
            <a class="button" href={classLink(id, "screen")}>
              {t("screen.show")}
            </a>
          </div>
          <Switch label={t("takesPupils")} on={takesPupils} onChange={(on) => change({ takesPupils: on })} />
        </Section>
        <Section title={t("deadline.title")}>
          <Deadline view={view} onChange={(deadline) => change({ deadline })} />
        </Section>
        <ContestSection view={view} show={show} />
      </div>
      <PupilTable view={view} show={show} />
      <footer>
        <small>{t("expires", { day: dayText(expiresAt) })}</small>
        <div class="actions">
          <button type="button" onClick={() => (isRenaming.value = true)}>
            {t("rename")}
          </button>
          <ConfirmButton
            label={t("remove")}
            warning={t("removeWarning")}
            onConfirm={() => attempts.run(remove)}
          />
        </div>
      </footer>
      {isRenaming.value && (
        <Dialog title={t("rename")} onClose={() => (isRenaming.value = false)}>
          <TextForm
            isMain
            label={t("name")}
            action={t("save")}
            initial={name}
            maxLength={MAX_CLASS_NAME_LENGTH}
            onText={async (text) => {
              show(await classes.change(id, { name: text }));
              isRenaming.value = false;
            }}
          />
        </Dialog>
      )}
    </Page>
  );
}

function Deadline({ view, onChange }: { view: ClassView; onChange: (time: string | null) => void }): VNode {
  return (
    <>
      <p role="status">{deadlineText(view)}</p>
      <form
        class="name-form"
        onSubmit={(event) => {
          event.preventDefault();
          onChange(new Date(event.currentTarget.querySelector("input")?.value ?? "").toISOString());
        }}
      >
        {/* The field keeps its own value, because a half-typed time has none that a new view could restore. */}
        <input type="datetime-local" required max="2999-12-31T23:59" aria-label={t("deadline.field")} />
        <button type="submit">{t("deadline.set")}</button>
      </form>
      <small>{t("deadline.clock", { time: momentText(view.now) })}</small>
      <div class="actions">
        {view.msLeft !== 0 && (
          <button type="button" onClick={() => onChange("now")}>
            {t("deadline.now")}
          </button>
        )}
        {view.deadline !== null && (
          <button type="button" onClick={() => onChange(null)}>
            {t("deadline.clear")}
          </button>
        )}
      </div>
    </>
  );
}
