import { idInEntryCode, Refusal } from "@zmeika/client";
import type { VNode } from "preact";
import type { Navigation } from "../../app/navigation.ts";
import { noticeOf } from "../../app/notice.ts";
import { t } from "../../text/translate.ts";
import { TextForm } from "../profile/text-form.tsx";
import { TOURNAMENT_SCREEN } from "../tournament/attended.ts";

function isUnknown(error: unknown): boolean {
  return error instanceof Refusal && error.reason === "gone";
}

/** The codes of tournaments and classes look alike, so the form asks for both. */
export function CodeForm({ navigation }: { navigation: Navigation }): VNode {
  const open = async (code: string): Promise<void> => {
    const { classes, tournaments } = navigation.server;
    const id = idInEntryCode(code);
    const from = navigation.route.value;
    const screen = await tournaments.get(id).then(
      () => TOURNAMENT_SCREEN,
      async (error: unknown) => {
        if (!isUnknown(error)) throw error;
        await classes.get(id);
        return "class";
      },
    );
    if (navigation.route.value === from) navigation.goTo({ screen, id });
  };
  return (
    <TextForm
      label={t("lobby.code")}
      action={t("lobby.openCode")}
      explain={(error) => (isUnknown(error) ? { text: () => t("lobby.noSuchCode") } : noticeOf(error))}
      onText={open}
    />
  );
}
