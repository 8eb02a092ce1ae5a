import type { CommonSession, ModeName } from "@zmeika/client";
import { isClassic } from "@zmeika/rules";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../text/translate.ts";
import { Dialog } from "../ui/dialog.tsx";
import { useSettled } from "../ui/press-guard.ts";
import { leaveWarning, type Navigation } from "./navigation.ts";

/** The snake can still be steered while this question is shown. */
export function LeaveQuestion({ navigation }: { navigation: Navigation }): VNode | null {
  const session = navigation.room.value?.session;
  const isAsked = navigation.leavingFor.value !== null;
  useLayoutEffect(() => {
    const events: CommonSession | undefined = session;
    return events?.on("change", () => {
      if (!events.leavingLoses) navigation.stay();
    });
  }, [session, navigation]);
  const isAtStake = session !== undefined || leaveWarning.value !== null;
  useLayoutEffect(() => (isAtStake ? undefined : navigation.stay()), [isAtStake, navigation]);
  return isAsked && isAtStake ? <Question mode={session?.kind ?? "match"} navigation={navigation} /> : null;
}

function Question({ mode, navigation }: { mode: ModeName; navigation: Navigation }): VNode {
  const settled = useSettled();
  const session = navigation.room.value?.session;
  const isRun = session?.kind === "match" && isClassic(session.game.match.settings);
  return (
    <Dialog title={t(`leave.${mode}.title`)} steerable onClose={() => navigation.stay()}>
      <p>{leaveWarning.value?.() ?? t(isRun ? "classic.leaving" : `leave.${mode}.warning`)}</p>
      <div class="actions">
        <button type="button" class="primary" onClick={() => navigation.stay()}>
          {t("leave.stay")}
        </button>
        <button type="button" disabled={!settled} data-settled={settled} onClick={() => navigation.leave()}>
          {t(`leave.${mode}.leave`)}
        </button>
      </div>
    </Dialog>
  );
}
