import { useSignal } from "@preact/signals";
import {
  type ClassView,
  entryCodeOf,
  type HandIn,
  MAX_NAME_LENGTH,
  type Pupil,
  RETURN_CODE_MINUTES,
} from "@zmeika/client";
import type { VNode } from "preact";
import type { Attempts } from "../../../app/attempts.ts";
import { NoticeText } from "../../../app/notice-bar.tsx";
import { useOwnPlayer } from "../../../app/own-player.ts";
import { t } from "../../../text/classes/index.ts";
import { isolated, listText } from "../../../text/format.ts";
import { ConfirmButton } from "../../../ui/confirm-button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { Scroller } from "../../../ui/scroller.tsx";
import { LESSON_IDS, lessonTitle } from "../../lessons/index.ts";
import { TextForm } from "../../profile/text-form.tsx";
import { VersionList } from "../version-list.tsx";

interface Props {
  readonly classId: string;
  readonly pupil: Pupil;
  readonly attempts: Attempts;
  readonly show: (view: ClassView) => void;
  readonly onOpen: (version: HandIn) => void;
  readonly onClose: () => void;
}

export function PupilDialog({ classId, pupil, attempts, show, onOpen, onClose }: Props): VNode {
  const { classes } = useOwnPlayer().server;
  const returnCode = useSignal("");
  const name = isolated(pupil.name);
  const passed = LESSON_IDS.filter((lesson) => pupil.lessons.includes(lesson));
  const giveBack = async (): Promise<void> => {
    returnCode.value = (await classes.makeReturnCode(classId, pupil.id)).code;
  };
  return (
    <Dialog title={pupil.name} onClose={onClose}>
      <NoticeText notice={attempts.notice.value} />
      <Scroller>
        <TextForm
          label={t("pupil.name")}
          action={t("pupil.rename")}
          initial={pupil.name}
          maxLength={MAX_NAME_LENGTH}
          onText={(text) => classes.renamePupil(classId, pupil.id, text).then(show)}
        />
        <div class="actions">
          <button type="button" onClick={() => attempts.run(giveBack)}>
            {t("pupil.giveBack")}
          </button>
          <ConfirmButton
            label={t("pupil.remove")}
            warning={t("pupil.removeWarning", { name })}
            onConfirm={() => attempts.run(() => classes.removePupil(classId, pupil.id).then(show))}
          />
        </div>
        <div role="status">
          {returnCode.value && <b class="class-code">{entryCodeOf(returnCode.value)}</b>}
          <small>
            {t(returnCode.value ? "pupil.useCode" : "pupil.aboutCode", {
              name,
              minutes: RETURN_CODE_MINUTES,
            })}
          </small>
        </div>
        <h3 class="rubric">{t("table.lessons")}</h3>
        <small>{passed.length > 0 ? listText(passed.map(lessonTitle)) : t("table.nothing")}</small>
        <VersionList versions={pupil.versions} onOpen={onOpen} />
      </Scroller>
    </Dialog>
  );
}
