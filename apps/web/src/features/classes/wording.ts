import type { ClassView, HandIn } from "@zmeika/client";
import { t } from "../../text/classes/index.ts";
import { isolated, momentText } from "../../text/format.ts";

const LANGUAGE_NAMES = { python: "Python", javascript: "JavaScript" };
const MINUTE_MS = 60_000;
/** From this time before the deadline, the minutes are counted too. */
const SOON_MS = 120 * MINUTE_MS;

export function deadlineText({ deadline, msLeft }: ClassView): string {
  if (deadline === null || msLeft === null) return t("deadline.none");
  const values = { time: momentText(deadline), minutes: Math.ceil(msLeft / MINUTE_MS) };
  return t(msLeft === 0 ? "deadline.passed" : msLeft < SOON_MS ? "deadline.soon" : "deadline.ahead", values);
}

export function versionText({ number, name, language }: HandIn): string {
  return `${t("version", { number })} · ${isolated(name)} · ${LANGUAGE_NAMES[language]}`;
}
