import type { CommonSession } from "@zmeika/client";
import { noticeFor, type Shell } from "./shell.ts";

const DONE = {
  block: "is blocked. You will not see their chat or meet them in rated matches.",
  unblock: "is no longer blocked.",
  report: "is reported. The server's operator gets the report and the recent chat.",
};

/** Carries out `/block NAME`, `/unblock NAME` or `/report NAME`. Returns whether the line was one of these. */
export function runChatCommand(shell: Shell, session: CommonSession, line: string): boolean {
  const [, word, wanted = ""] = /^\/(block|unblock|report)(?: +(.*))?$/i.exec(line) ?? [];
  if (!word) return false;
  const command = word.toLowerCase() as keyof typeof DONE;
  const { account } = shell.server;
  const known = [...session.people, ...(shell.player.me?.blocks ?? [])];
  const other = known.find(({ name }) => name.toLowerCase() === wanted.toLowerCase());
  if (!other) {
    shell.tell(`Type /${command} and then the name of a player in this game.`);
    return true;
  }
  const acts = {
    block: () => account.block(other),
    unblock: () => account.unblock(other.player),
    report: () => account.report(session.id, other.player),
  };
  acts[command]()
    .then(() => shell.player.refresh())
    .then(
      () => shell.tell(`${other.name} ${DONE[command]}`),
      (error: unknown) => shell.tell(noticeFor(error)),
    );
  return true;
}
