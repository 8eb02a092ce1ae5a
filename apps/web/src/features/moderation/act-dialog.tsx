import { useSignal } from "@preact/signals";
import { type ActKind, type ActReply, ACTS, isNameAct, isSanction, MAX_NAME_LENGTH } from "@zmeika/client";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Attempts } from "../../app/attempts.ts";
import { NoticeText } from "../../app/notice-bar.tsx";
import { isolated } from "../../text/format.ts";
import { t } from "../../text/moderation/index.ts";
import { Choice } from "../../ui/choice.tsx";
import { CopyLink } from "../../ui/copy-link.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Scroller } from "../../ui/scroller.tsx";
import { operatorApi } from "./operator-api.ts";

const MINUTES = { moment: 10, hour: 60, day: 1440, week: 10_080, year: 525_600 };
const TIMES = Object.keys(MINUTES) as (keyof typeof MINUTES)[];

/** If the target is empty, the operator types an address. */
export interface Target {
  readonly player?: string;
  readonly name?: string;
  readonly address?: string;
  readonly claimed?: boolean;
}

interface Form {
  readonly kind: ActKind;
  readonly whom: "player" | "address";
  readonly time: keyof typeof MINUTES;
  readonly address: string;
  readonly newName: string;
  readonly reason: string;
}

interface Props {
  readonly target: Target;
  readonly hasDatabase: boolean;
  readonly onClose: () => void;
}

export function ActDialog({ target, hasDatabase, onClose }: Props): VNode {
  const attempts = useMemo(() => new Attempts(), []);
  const form = useSignal<Form>({
    kind: "kick",
    whom: target.player ? "player" : "address",
    time: "hour",
    address: target.address ?? "",
    newName: "",
    reason: "",
  });
  const { kind, time, address, newName, reason } = form.value;
  const reply = useSignal<ActReply | null>(null);
  const needsPlayer = (each: ActKind): boolean => each === "rename" || isNameAct(each);
  const whom = needsPlayer(kind) ? "player" : form.value.whom;
  const set = (change: Partial<Form>): void => void (form.value = { ...form.value, ...change });
  const kinds = ACTS.filter(
    (each) =>
      each === "kick" ||
      (hasDatabase &&
        (!needsPlayer(each) || target.player) &&
        (!isNameAct(each) || target.claimed !== false)),
  );
  const submit = (event: Event): void => {
    event.preventDefault();
    const dialog = (event.target as HTMLElement).closest("dialog");
    const aim = whom === "player" ? { player: target.player, name: target.name } : { address };
    attempts.run(async () => {
      const answer = await operatorApi.act({ kind, ...aim, minutes: MINUTES[time], newName, reason });
      if (isNameAct(kind)) reply.value = answer;
      else dialog?.close();
    });
  };
  const field = (name: "address" | "newName" | "reason", label: string, maxLength: number): VNode => (
    <label class="field">
      {label}
      <input
        required={name !== "reason"}
        maxLength={maxLength}
        value={form.value[name]}
        onInput={({ currentTarget }) => set({ [name]: currentTarget.value })}
      />
    </label>
  );
  return (
    <Dialog
      title={
        target.name
          ? t("moderation.page.actOn", { name: isolated(target.name) })
          : t("moderation.page.anAddress")
      }
      onClose={onClose}
    >
      {reply.value ? (
        <Outcome {...reply.value} />
      ) : (
        <form class="stack" onSubmit={submit}>
          <Scroller>
            <Choice
              label={t("moderation.form.kind")}
              options={kinds}
              value={kind}
              nameOf={(each) => t(`moderation.kinds.${each}`)}
              onChange={(each) => set({ kind: each })}
            />
            {target.player && target.address && !needsPlayer(kind) && (
              <Choice
                label={t("moderation.form.whom")}
                options={["player", "address"]}
                value={whom}
                nameOf={(each) => t(`moderation.form.${each}`)}
                onChange={(each) => set({ whom: each })}
              />
            )}
            {whom === "address" && field("address", t("moderation.form.addressLabel"), 50)}
            {whom === "address" && <small>{t("moderation.form.addressHint")}</small>}
            {whom === "player" && kind === "ban" && target.claimed === false && (
              <small>{t("moderation.form.guestHint")}</small>
            )}
            {kind === "rename" && field("newName", t("moderation.form.newName"), MAX_NAME_LENGTH)}
            {kind === "giveBack" && <small>{t("moderation.form.giveBackHint")}</small>}
            {kind === "free" && <small>{t("moderation.form.freeHint")}</small>}
            {isSanction(kind) && (
              <Choice
                label={t("moderation.form.time")}
                options={TIMES}
                value={time}
                nameOf={(each) => t(`moderation.times.${each}`)}
                onChange={(each) => set({ time: each })}
              />
            )}
            {hasDatabase && field("reason", t("moderation.form.reason"), 200)}
          </Scroller>
          <NoticeText notice={attempts.notice.value} />
          <button type="submit" class="danger">
            {t(`moderation.kinds.${kind}`)}
          </button>
        </form>
      )}
    </Dialog>
  );
}

function Outcome({ code, newName = "" }: ActReply): VNode {
  if (code === undefined)
    return <p role="status">{t("moderation.form.freed", { name: isolated(newName) })}</p>;
  return (
    <div class="stack recovery-code">
      <p role="status">{t("moderation.form.givenBack")}</p>
      <CopyLink url={code} label={t("recovery.title")} />
    </div>
  );
}
