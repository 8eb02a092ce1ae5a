import { Refusal, type Why } from "@zmeika/client";
import type { en } from "../text/en.ts";
import { refusalText } from "../text/format.ts";
import { t } from "../text/translate.ts";

/** A notice is something that the player must be told. It is worded when it is shown, in the language of that moment. */
export interface Notice {
  text(): string;
  /** The player need not act on this notice, so it disappears by itself. */
  readonly fleeting?: boolean;
  /** The game or the page no longer exists, so trying again is useless. */
  readonly isGone?: boolean;
  /** The notice says that the server does not answer, which is true only until it does. */
  readonly isUnanswered?: boolean;
}

const GONE: readonly (keyof typeof en.notice)[] = ["vanished", "closed", "idle", "shutdown", "fault"];
const FLEETING: readonly Why[] = ["chatTooFast", "worldBotLimit", "addresseeLeft"];

export function notice(kind: keyof typeof en.notice): Notice {
  return {
    text: () => t(`notice.${kind}`),
    isGone: GONE.includes(kind),
    isUnanswered: kind === "unreachable",
  };
}

/** Words a failed request. An error that is not a refusal means that the server did not answer. */
export function noticeOf(error: unknown): Notice {
  if (!(error instanceof Refusal)) return notice("unreachable");
  const { reason, why } = error;
  // A retired key ends the player's session, but the game goes on.
  const isGone = reason === "gone" && why !== "keyRetired";
  return { text: () => refusalText(error), fleeting: FLEETING.includes(why), isGone };
}
