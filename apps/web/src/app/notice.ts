import { BUDGET_REFUSALS, CHAT_IS_OFF, Refusal, sanctionIn } from "@zmeika/client";
import type { en } from "../text/en.ts";
import { momentText } from "../text/format.ts";
import { t } from "../text/translate.ts";

/** Something that the player must be told. It is worded when it is shown, in the language of that moment. */
export interface Notice {
  text(): string;
  /** Nothing is left to do about it, so it goes by itself. */
  readonly fleeting?: boolean;
  /** The game is no longer there to be joined. */
  readonly isGone?: boolean;
}

const GONE: readonly (keyof typeof en.notice)[] = ["gone", "vanished", "closed", "idle", "shutdown", "fault"];

/** `detail` is the server's own words. */
export function notice(kind: keyof typeof en.notice, detail = ""): Notice {
  return {
    text: () => t(`notice.${kind}`, { detail }),
    fleeting: kind === "chatLimit",
    isGone: GONE.includes(kind),
  };
}

export function noticeOf(error: unknown): Notice {
  if (!(error instanceof Refusal)) return notice("unreachable");
  const { reason, request, message } = error;
  const sanction = sanctionIn(message);
  if (sanction) return { text: () => t(`notice.${sanction.kind}`, { until: momentText(sanction.until) }) };
  if (message === CHAT_IS_OFF) return { text: () => t("chat.off") };
  const budget = (Object.keys(BUDGET_REFUSALS) as (keyof typeof BUDGET_REFUSALS)[]).find(
    (kind) => BUDGET_REFUSALS[kind] === message,
  );
  if (budget) return notice(budget);
  return reason === "limit" && request === "chat" ? notice("chatLimit") : notice(reason, message);
}
