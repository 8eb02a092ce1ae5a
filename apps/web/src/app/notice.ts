import { Refusal, type Why } from "@zmeika/client";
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
  const { reason, why, params, message } = error;
  const kind = NOTICES[why];
  if (why === "chatOff") return { text: () => t("chat.off") };
  if (kind && isSanction(error))
    return { text: () => t(`notice.${kind}`, { until: momentText(new Date(params.until ?? 0)) }) };
  return notice(kind ?? reason, message);
}

export function isSanction({ params }: Refusal): boolean {
  return "until" in params;
}

const NOTICES: Partial<Record<Why, keyof typeof en.notice>> = {
  banned: "ban",
  muted: "mute",
  nameFixed: "rename",
  chatTooFast: "chatLimit",
  addressTimeLimit: "share",
  addressTimeLimitForCostlyGame: "shareForLess",
  serverTimeLimit: "spent",
  serverTimeLimitForCostlyGame: "spentForLess",
};
