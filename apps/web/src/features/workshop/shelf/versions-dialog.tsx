import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { dayText } from "../../../text/format.ts";
import { Dialog } from "../../../ui/dialog.tsx";
import type { Shelf } from "./shelf.ts";
import { t } from "./text.ts";
import { MOST_VERSIONS } from "./versions.ts";

const TIME = { hour: "numeric", minute: "2-digit", second: "2-digit" } as const;

interface Props {
  readonly shelf: Shelf;
  readonly onRestored: () => void;
  readonly onClose: () => void;
}

export function VersionsDialog({ shelf, onRestored, onClose }: Props): VNode {
  const chosenAt = useSignal(0);
  const versions = shelf.versions.value;
  const { code } = shelf.current.value;
  const chosen =
    versions.find(({ at }) => at === chosenAt.value) ??
    versions.find((each) => each.code !== code) ??
    versions[0];
  const present = new Set(code.split("\n"));
  return (
    <Dialog title={t("versions.title")} onClose={onClose}>
      {chosen ? (
        <>
          <select
            aria-label={t("versions.choose")}
            autofocus
            value={chosen.at}
            onChange={({ currentTarget }) => (chosenAt.value = Number(currentTarget.value))}
          >
            {versions.map((version) => (
              <option key={version.at} value={version.at}>
                {dayText(new Date(version.at), TIME)} ·{" "}
                {version.code === code
                  ? t("versions.same")
                  : t("versions.lines", { count: version.code.trimEnd().split("\n").length })}
              </option>
            ))}
          </select>
          <pre class="shelf-preview" tabIndex={0} role="region" aria-label={t("versions.preview")}>
            {chosen.code
              .split("\n")
              .map((line) => (present.has(line) ? `${line}\n` : <mark>{`${line}\n`}</mark>))}
          </pre>
          <button
            type="button"
            class="primary"
            disabled={chosen.code === code}
            onClick={({ currentTarget }) => {
              shelf.restore(chosen);
              currentTarget.closest("dialog")?.close();
              onRestored();
            }}
          >
            {t("versions.restore")}
          </button>
          <small>{t("versions.safe")}</small>
        </>
      ) : (
        <p>{t("versions.none")}</p>
      )}
      <small>{t("versions.rule", { most: MOST_VERSIONS })}</small>
    </Dialog>
  );
}
