import { Refusal } from "@zmeika/client";
import { type Notice, noticeOf } from "../../app/notice.ts";
import { t } from "./text.ts";

export function worldNoticeOf(error: unknown): Notice {
  if (!(error instanceof Refusal)) return noticeOf(error);
  const { reason, request } = error;
  if (reason === "limit" && request === "bot") return { text: () => t("refused.botLimit"), fleeting: true };
  if (reason === "gone" && request === "chat")
    return { text: () => t("refused.addresseeLeft"), fleeting: true };
  // A full world, unlike a full match, cannot be watched.
  if (reason === "full" || reason === "taken") return { text: () => t(`refused.${reason}`) };
  return noticeOf(error);
}
