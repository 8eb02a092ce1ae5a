import { useSignal } from "@preact/signals";
import { type ClassView, idInEntryCode, MAX_NAME_LENGTH, type NamedBot } from "@zmeika/client";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Attempts } from "../../../app/attempts.ts";
import { NoticeText } from "../../../app/notice-bar.tsx";
import { useOwnPlayer } from "../../../app/own-player.ts";
import { Loading } from "../../../app/page-screen.tsx";
import { preferences } from "../../../app/preferences.ts";
import { t } from "../../../text/classes/index.ts";
import { isolated } from "../../../text/format.ts";
import { ConfirmButton } from "../../../ui/confirm-button.tsx";
import { markPassed } from "../../lessons/index.ts";
import { TextForm } from "../../profile/text-form.tsx";
import "../classes.css";
import { CLASSES_LINK, classLink } from "../links.ts";
import { useClass } from "../use-class.ts";
import { attend, attendance, attendAs } from "./attendance.ts";
import { HandingIn } from "./handing-in.tsx";

interface Props {
  readonly bot: NamedBot;
  /** Adds a handed-in version to the pupil's bots. */
  readonly onRestore: (bot: NamedBot) => void;
}

/** This is the pupil's tab in the workshop. */
export function ClassPanel(props: Props): VNode {
  const player = useOwnPlayer();
  const { server, key, hasDatabase } = player;
  const id = attendance.value?.id;
  const isChanging = useSignal(false);
  // A named pupil finds their class on any PC.
  useLayoutEffect(() => {
    if (id !== undefined || !hasDatabase) return;
    server.classes.list().then(
      ({ attending: [newest] }) => newest && !attendance.peek() && attend(newest.id),
      // The pupil can still type the code.
      () => undefined,
    );
  }, [server, key, hasDatabase, id]);
  const find = async (code: string): Promise<void> => {
    attend((await server.classes.get(idInEntryCode(code))).id);
    isChanging.value = false;
  };

  if (player.features.value && !hasDatabase) return <p>{t("panel.noDatabase")}</p>;
  return (
    <>
      {id === undefined ? <p>{t("join.about")}</p> : <AttendedClass key={id} id={id} {...props} />}
      {(id === undefined || isChanging.value) && (
        <TextForm label={t("code")} action={t("join.find")} onText={find} />
      )}
      <div class="class-links">
        {id !== undefined && (
          <button
            type="button"
            class="quiet"
            aria-expanded={isChanging.value}
            onClick={() => (isChanging.value = !isChanging.value)}
          >
            {t("join.another")}
          </button>
        )}
        <a href={CLASSES_LINK}>{t("join.forTeachers")}</a>
      </div>
    </>
  );
}

function AttendedClass({ id, bot, onRestore }: Props & { id: string }): VNode {
  const player = useOwnPlayer();
  const { classes } = player.server;
  const attempts = useMemo(() => new Attempts(), []);
  const { view, show, ...loading } = useClass(id);
  const own = view?.own;
  useLayoutEffect(() => {
    if (!own) return;
    markPassed(player, own.lessons);
    attendAs(id, own.id, player.folder);
  }, [id, own?.id, own?.lessons.length]);
  if (!view) return <Loading {...loading} isDone={false} />;

  // Whoever joined now would get the code and the lessons of a pupil who has moved to another PC.
  const isLeftBehind = !own && !view.isTeacher && attendance.value?.folder === player.folder;
  const comeBack = async (code: string): Promise<void> => {
    const returned = await classes.comeBack(id, code);
    show(returned);
    const [newest] = returned.own?.versions ?? [];
    if (returned.own && newest) onRestore(await classes.version(id, returned.own.id, newest.number));
  };
  return (
    <>
      <div>
        <h2 class="class-name">
          <bdi>{view.name}</bdi>
        </h2>
        <small>{t("panel.teacher", { name: isolated(view.teacher) })}</small>
      </div>
      <Loading {...loading} isDone />
      {view.isTeacher && <a href={classLink(id)}>{t("toClass")}</a>}
      {own ? (
        <HandingIn
          view={view}
          own={own}
          bot={bot}
          show={show}
          reload={loading.reload}
          onRestore={onRestore}
        />
      ) : isLeftBehind ? (
        <>
          <p role="status">{t("join.leftBehind")}</p>
          <button type="button" onClick={() => attendAs(id, null, null)}>
            {t("join.ownWork")}
          </button>
        </>
      ) : (
        <>
          <Joining view={view} show={show} />
          <details class="class-return">
            <summary>{t("join.wasHere")}</summary>
            <small>{t("join.aboutReturn")}</small>
            <TextForm label={t("join.returnCode")} action={t("join.comeBack")} onText={comeBack} />
          </details>
        </>
      )}
      {/* The next pupil at a PC gets a new key, so that they take over neither code nor lessons. */}
      {(own !== null || isLeftBehind) && !view.isTeacher && (
        <ConfirmButton
          label={t("join.notYou")}
          warning={own ? t("join.notYouWarning", { name: isolated(own.name) }) : t("join.leftBehindWarning")}
          onConfirm={() => attempts.run(() => player.signOut())}
        />
      )}
      <NoticeText notice={attempts.notice.value} />
    </>
  );
}

function Joining({ view, show }: { view: ClassView; show: (view: ClassView) => void }): VNode {
  const { server, me } = useOwnPlayer();
  if (!view.takesPupils) return <p>{t("join.closed")}</p>;
  return (
    <>
      <p>{t("join.aboutName")}</p>
      <TextForm
        label={t("join.name")}
        action={t("join.submit")}
        initial={me.value?.named?.name ?? preferences.value.name}
        maxLength={MAX_NAME_LENGTH}
        onText={(name) => server.classes.join(view.id, name).then(show)}
      />
    </>
  );
}
