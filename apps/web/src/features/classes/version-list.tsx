import type { HandIn } from "@zmeika/client";
import type { VNode } from "preact";
import { t } from "../../text/classes/index.ts";
import { momentText } from "../../text/format.ts";
import { versionText } from "./wording.ts";

interface Props {
  readonly versions: readonly HandIn[];
  readonly onOpen: (version: HandIn) => void;
}

export function VersionList({ versions, onOpen }: Props): VNode {
  return (
    <>
      <h3 class="rubric">{t("table.handedIn")}</h3>
      {versions.length === 0 && <small>{t("table.nothing")}</small>}
      <ul class="rows" aria-label={t("table.handedIn")} hidden={versions.length === 0}>
        {versions.map((version) => (
          <li key={version.number}>
            <p class="grows">
              <time dateTime={version.at}>{momentText(version.at)}</time>
              <br />
              <small>{versionText(version)}</small>
            </p>
            <button
              type="button"
              aria-label={`${t("open")}: ${t("version", { number: version.number })}`}
              onClick={() => onOpen(version)}
            >
              {t("open")}
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}
