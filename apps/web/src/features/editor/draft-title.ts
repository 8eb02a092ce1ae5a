import { t } from "../../text/editor/index.ts";
import type { Draft } from "./draft.ts";

export function draftTitle({ name, number }: Draft): string {
  return name.trim() || t("editor.drafts.unnamed", { number });
}
