import { type Act, entryCodeOf, type MapText, type Overview, type Report } from "@zmeika/client";
import { parseMap } from "@zmeika/rules";
import type { ComponentChildren, VNode } from "preact";
import { isolated, modeTitle, momentText } from "../../text/format.ts";
import { t } from "../../text/moderation/index.ts";
import { ClaimedMark } from "../../ui/claimed-mark.tsx";
import { ConfirmButton } from "../../ui/confirm-button.tsx";
import { MapPreview } from "../../ui/map-preview.tsx";
import type { Target } from "./act-dialog.tsx";

interface Acting {
  readonly onAct: (target: Target) => void;
}

export function Online({
  overview: { online, onlineCount, found },
  onAct,
}: Acting & { overview: Overview }): VNode {
  return (
    <section>
      <List title={t("moderation.page.online", { count: onlineCount })} empty={t("moderation.page.nobody")}>
        {online.map((each) => (
          <li key={`${each.room} ${each.player} ${each.name}`}>
            <span class="grows">
              <bdi>{each.name}</bdi> {each.claimed && <ClaimedMark />}{" "}
              {each.bot && <span class="badge bot">{t("hud.bot")}</span>}
              <small>{`${each.address} · ${modeTitle(each.mode)} ${each.room}`}</small>
            </span>
            <ActButton target={each} onAct={onAct} />
          </li>
        ))}
      </List>
      {onlineCount > online.length && <small>{t("moderation.page.cut", { count: online.length })}</small>}
      {found.length > 0 && (
        <List title={t("moderation.page.found")} empty="">
          {found.map((each) => (
            <li key={each.player}>
              <bdi class="grows">{each.name}</bdi>
              <ActButton target={each} onAct={onAct} />
            </li>
          ))}
        </List>
      )}
    </section>
  );
}

export function Reports({
  reports,
  onAct,
  onClose,
}: Acting & { reports: readonly Report[]; onClose: (id: string) => void }): VNode {
  return (
    <section>
      <List title={t("moderation.page.reports")} empty={t("moderation.page.noReports")}>
        {reports.map((report) => (
          <li key={report.id}>
            <span class="grows">
              <bdi>{report.name}</bdi>
              <PresentName name={report.presentName} />
              <small>{`${report.address} · ${t("moderation.page.reportedBy", { time: momentText(report.at), name: isolated(report.reporter) })}`}</small>
            </span>
            <blockquote class="whole">
              {report.chat.map(({ name, text, isReported }, index) => (
                <p key={index} data-reported={isReported}>
                  <bdi>{name}</bdi>: <bdi>{text}</bdi>
                </p>
              ))}
              {report.chat.length === 0 && t("moderation.page.noChat")}
            </blockquote>
            <ActButton target={report} onAct={onAct} />
            <button type="button" onClick={() => onClose(report.id)}>
              {t("moderation.page.dismiss")}
            </button>
          </li>
        ))}
      </List>
    </section>
  );
}

export function Log({ acts, onLift }: { acts: readonly Act[]; onLift: (id: string) => void }): VNode {
  return (
    <section>
      <List title={t("moderation.page.log")} empty={t("moderation.page.noActs")}>
        {acts.map(({ id, at, kind, name, presentName, address, newName, reason, until, liftedAt }) => {
          const isInForce = until !== null && new Date(until) > new Date();
          const details = [
            momentText(at),
            until && t("moderation.page.until", { time: momentText(until) }),
            liftedAt && t("moderation.page.lifted", { time: momentText(liftedAt) }),
            reason && isolated(reason),
          ];
          return (
            <li key={id}>
              <span class="grows">
                <span class={isInForce ? "badge warning" : "badge bot"}>{t(`moderation.kinds.${kind}`)}</span>{" "}
                {address === "" ? t("moderation.page.forgotten") : (address ?? isolated(name))}
                {newName && ` → ${isolated(newName)}`}
                <PresentName name={presentName} />
                <small>{details.filter(Boolean).join(" · ")}</small>
              </span>
              {isInForce && (
                <button type="button" onClick={() => onLift(id)}>
                  {t("moderation.page.lift")}
                </button>
              )}
            </li>
          );
        })}
      </List>
    </section>
  );
}

export function Maps({
  maps,
  onRemove,
}: {
  maps: readonly MapText[];
  onRemove: (id: string) => void;
}): VNode {
  return (
    <section>
      <List title={t("moderation.page.maps")} empty="">
        {maps.map(({ id, text }) => (
          <li key={id}>
            <MapPreview map={parseMap(text, id).map} />
            <a class="grows" href={`/#/map/${id}`}>
              {t("moderation.page.open")}
            </a>
            <ConfirmButton
              label={t("moderation.page.remove")}
              warning={t("moderation.page.removeWarning")}
              onConfirm={() => onRemove(id)}
            />
          </li>
        ))}
      </List>
    </section>
  );
}

export function Tournaments({
  tournaments,
  onRemove,
}: Pick<Overview, "tournaments"> & { onRemove: (id: string) => void }): VNode {
  return (
    <section>
      <List title={t("tournaments.title")} empty="">
        {tournaments.map(({ id, name, phase }) => (
          <li key={id}>
            <a class="grows" href={`/#/tournament/${id}`}>
              <bdi>{name}</bdi>
            </a>
            <small>{t(`tournaments.phase.${phase}`)}</small>
            <ConfirmButton
              label={t("moderation.page.remove")}
              warning={t("moderation.page.tournamentWarning")}
              onConfirm={() => onRemove(id)}
            />
          </li>
        ))}
      </List>
    </section>
  );
}

export function Classes({
  classes,
  onRemove,
}: Pick<Overview, "classes"> & { onRemove: (id: string) => void }): VNode {
  return (
    <section>
      <List title={t("moderation.page.classes")} empty="">
        {classes.map(({ id, name, teacher, pupilCount }) => (
          <li key={id}>
            <span class="grows">
              <bdi>{name}</bdi>
              <small>{`${entryCodeOf(id)} · ${t("moderation.page.classDetails", { name: isolated(teacher), pupils: pupilCount })}`}</small>
            </span>
            <ConfirmButton
              label={t("moderation.page.remove")}
              warning={t("moderation.page.classWarning")}
              onConfirm={() => onRemove(id)}
            />
          </li>
        ))}
      </List>
    </section>
  );
}

function PresentName({ name }: { name: string | undefined }): VNode | null {
  return name === undefined ? null : <> {t("moderation.page.now", { name: isolated(name) })}</>;
}

function List({
  title,
  empty,
  children,
}: {
  title: string;
  empty: string;
  children: ComponentChildren[];
}): VNode {
  return (
    <>
      <h2 class="rubric">{title}</h2>
      {children.length === 0 ? (
        <p class="faint">{empty}</p>
      ) : (
        <ul class="rows" aria-label={title}>
          {children}
        </ul>
      )}
    </>
  );
}

function ActButton({ target, onAct }: Acting & { target: Target & { readonly name: string } }): VNode {
  return (
    <button
      type="button"
      aria-label={t("moderation.page.actOn", { name: target.name })}
      onClick={() => onAct(target)}
    >
      {t("moderation.page.act")}
    </button>
  );
}
