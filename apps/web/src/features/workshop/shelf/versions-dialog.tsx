import { useSignal } from "@preact/signals";
import { MOST_BOT_VERSIONS } from "@zmeika/client";
import type { VNode } from "preact";
import { useOwnPlayer } from "../../../app/own-player.ts";
import { Loading } from "../../../app/page-screen.tsx";
import { useLoaded } from "../../../app/use-loaded.ts";
import { dayText } from "../../../text/format.ts";
import { Dialog } from "../../../ui/dialog.tsx";
import { Scroller } from "../../../ui/scroller.tsx";
import type { Shelf } from "./shelf.ts";
import { t } from "./text.ts";

const TIME = { hour: "numeric", minute: "2-digit", second: "2-digit" } as const;

interface Props {
  readonly shelf: Shelf;

  readonly onClose: () => void;
}

/** A version on the server has a `number`, and its code is fetched when it is chosen. */
interface Listed {
  readonly key: string;
  readonly title: string;
  readonly code?: string;
  readonly number?: number;
}

export function VersionsDialog({ shelf, onClose }: Props): VNode {
  const { server, me } = useOwnPlayer();
  const chosenKey = useSignal("");
  const { id, code } = shelf.current.value;
  const isNamed = Boolean(me.value?.named);
  const saved = useLoaded(async () => (isNamed ? server.savedBots.versions(id) : []), [id, isNamed]);
  const here = shelf.versions.value.map((version): Listed => {
    const count = version.code.trimEnd().split("\n").length;
    const note = version.code === code ? t("versions.same") : t("versions.lines", { count });
    return {
      key: `at ${version.at}`,
      title: `${dayText(new Date(version.at), TIME)} · ${note}`,
      code: version.code,
    };
  });
  const onServer = (saved.value ?? []).map(({ number, at }): Listed => ({
    key: `number ${number}`,
    title: dayText(at, TIME),
    number,
  }));
  const all = [...here, ...onServer];
  const chosen =
    all.find(({ key }) => key === chosenKey.value) ?? here.find((each) => each.code !== code) ?? all[0];
  const number = chosen?.number;
  const fetched = useLoaded(
    async () => (number === undefined ? null : { number, ...(await server.savedBots.version(id, number)) }),
    [id, number],
  );
  const shown = chosen?.code ?? (fetched.value?.number === number ? fetched.value?.code : undefined);
  const rule = t("versions.rule", { most: MOST_BOT_VERSIONS });
  const present = new Set(code.split("\n"));
  const group = (label: string, versions: readonly Listed[]): VNode | false =>
    versions.length > 0 && (
      <optgroup label={label}>
        {versions.map(({ key, title }) => (
          <option key={key} value={key}>
            {title}
          </option>
        ))}
      </optgroup>
    );
  return (
    <Dialog title={t("versions.title")} onClose={onClose}>
      {chosen && (
        <>
          <select
            aria-label={t("versions.choose")}
            autofocus
            value={chosen.key}
            onChange={({ currentTarget }) => (chosenKey.value = currentTarget.value)}
          >
            {group(t("versions.here"), here)}
            {group(t("versions.onServer"), onServer)}
          </select>
          <Scroller>
            <pre class="shelf-preview" tabIndex={0} role="region" aria-label={t("versions.preview")}>
              {shown
                ?.split("\n")
                .map((line) => (present.has(line) ? `${line}\n` : <mark>{`${line}\n`}</mark>))}
            </pre>
            <small>
              {t("versions.safe")} {rule}
            </small>
          </Scroller>
          <Loading {...fetched} isDone />
          <button
            type="button"
            class="primary"
            disabled={shown === undefined || shown === code}
            onClick={({ currentTarget }) => {
              shelf.restore(shown ?? code);
              currentTarget.closest("dialog")?.close();
            }}
          >
            {t("versions.restore")}
          </button>
        </>
      )}
      {!chosen && saved.value && (
        <p>
          {t("versions.none")} {rule}
        </p>
      )}
      <Loading {...saved} isDone={all.length > 0 || saved.value !== undefined} />
    </Dialog>
  );
}
