import { useSignal } from "@preact/signals";
import type { ClassView, HandIn, Pupil } from "@zmeika/client";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Attempts } from "../../../app/attempts.ts";
import { NoticeText } from "../../../app/notice-bar.tsx";
import { useOwnPlayer } from "../../../app/own-player.ts";
import { t } from "../../../text/classes/index.ts";
import { momentText } from "../../../text/format.ts";
import { language } from "../../../text/translate.ts";
import { Icon } from "../../../ui/icon.tsx";
import { Section } from "../../contest/page.tsx";
import { LESSON_IDS, lessonTitle } from "../../lessons/index.ts";
import { visit } from "../../engine/visitor.ts";
import { versionText } from "../wording.ts";
import { PupilDialog } from "./pupil-dialog.tsx";

export function PupilTable({ view, show }: { view: ClassView; show: (view: ClassView) => void }): VNode {
  const { classes } = useOwnPlayer().server;
  const attempts = useMemo(() => new Attempts(), []);
  const chosenId = useSignal<string | null>(null);
  const chosen = view.pupils.find(({ id }) => id === chosenId.value);
  const pupils = view.pupils.toSorted((a, b) =>
    a.name.localeCompare(b.name, language.value, { numeric: true }),
  );
  const open = (pupil: Pupil, { number }: HandIn): void =>
    attempts.run(async () =>
      visit({
        ...(await classes.version(view.id, pupil.id, number)),
        name: t("versionOf", { name: pupil.name, number }),
      }),
    );
  const counted = (has: (pupil: Pupil) => boolean): VNode => (
    <small>{`${pupils.filter(has).length}/${pupils.length}`}</small>
  );
  if (pupils.length === 0)
    return (
      <Section title={t("table.title")}>
        <p>{t("table.empty")}</p>
      </Section>
    );
  return (
    <Section title={t("table.title")} note={t("table.about")}>
      {!chosen && <NoticeText notice={attempts.notice.value} />}
      <table class="pupils" aria-label={t("table.title")}>
        <thead>
          <tr>
            <th scope="col">{t("table.pupil")}</th>
            {LESSON_IDS.map((lesson, index) => (
              <th key={lesson} scope="col" class="step">
                {`${index + 1}.\u00a0${lessonTitle(lesson)}`}{" "}
                {counted(({ lessons }) => lessons.includes(lesson))}
              </th>
            ))}
            <th scope="col" class="steps">
              {t("table.lessons")}
            </th>
            <th scope="col">
              {t("table.handedIn")} {counted(({ versions }) => versions.length > 0)}
            </th>
          </tr>
        </thead>
        <tbody>
          {pupils.map((pupil) => (
            <Row
              key={pupil.id}
              pupil={pupil}
              onChoose={() => (chosenId.value = pupil.id)}
              onOpen={(version) => open(pupil, version)}
            />
          ))}
        </tbody>
      </table>
      {chosen && (
        <PupilDialog
          classId={view.id}
          pupil={chosen}
          attempts={attempts}
          show={show}
          onOpen={(version) => open(chosen, version)}
          onClose={() => (chosenId.value = null)}
        />
      )}
    </Section>
  );
}

interface RowProps {
  readonly pupil: Pupil;
  readonly onChoose: () => void;
  readonly onOpen: (version: HandIn) => void;
}

function Row({ pupil: { name, lessons, versions }, onChoose, onOpen }: RowProps): VNode {
  const [newest] = versions;
  const passed = LESSON_IDS.filter((lesson) => lessons.includes(lesson));
  return (
    <tr>
      <th scope="row">
        <button type="button" class="quiet" aria-haspopup="dialog" onClick={onChoose}>
          <bdi>{name}</bdi>
        </button>
      </th>
      {LESSON_IDS.map((lesson) => (
        <td key={lesson} class="step">
          {passed.includes(lesson) && (
            <span role="img" aria-label={t("table.passed")}>
              <Icon name="check" />
            </span>
          )}
        </td>
      ))}
      <td class="steps">{`${passed.length}/${LESSON_IDS.length}`}</td>
      <td>
        {newest ? (
          <button type="button" class="quiet" onClick={() => onOpen(newest)}>
            <time dateTime={newest.at}>{momentText(newest.at)}</time> <small>{versionText(newest)}</small>
          </button>
        ) : (
          <small>{t("table.nothing")}</small>
        )}
      </td>
    </tr>
  );
}
