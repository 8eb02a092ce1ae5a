import { useSignal } from "@preact/signals";
import type { View } from "@zmeika/brains";
import type { VNode } from "preact";
import { t } from "../../text/bot-details/index.ts";
import { CopyLink } from "../../ui/copy-link.tsx";

interface Props {
  readonly value: object;
  /** This code reads the value, in Python and in JavaScript alike. */
  readonly path: string;
  readonly view: View;
}

/** Shows a view as a tree. The branches that are open stay open from one tick to the next. */
export function ViewDetails({ view }: { view: View }): VNode {
  return (
    <div class="view-details">
      <Fields value={view} path="view" view={view} />
      <CopyLink url={JSON.stringify(view)} label={t("whole")} />
    </div>
  );
}

function Fields({ value, path, view }: Props): VNode {
  const isList = Array.isArray(value);
  return (
    <>
      <code class="path">{path}</code>
      <ul>
        {Object.entries(value).map(([name, inner]: [string, unknown]) => (
          <li key={name}>
            {isBranch(inner) ? (
              <Branch
                name={name}
                value={inner}
                path={`${path}[${isList ? name : `"${name}"`}]`}
                view={view}
              />
            ) : (
              <>
                <code>
                  <b>{name}:</b> {JSON.stringify(inner, null, 1).replace(/\n */g, " ")}
                </code>{" "}
                {name === "0" && path.endsWith('["body"]') && <small>{t("head")}</small>}
              </>
            )}
          </li>
        ))}
      </ul>
    </>
  );
}

function Branch({ name, ...props }: Props & { name: string }): VNode {
  const isOpen = useSignal(false);
  const { value, view } = props;
  const isOwn = "id" in value && value.id === view.you;
  return (
    <>
      <button
        type="button"
        class="fold"
        aria-expanded={isOpen}
        onClick={() => (isOpen.value = !isOpen.value)}
      >
        <code>
          <b>{name}</b>
        </code>
        <small>{Array.isArray(value) ? t("items", { count: value.length }) : isOwn && t("you")}</small>
      </button>
      {isOpen.value && <Fields {...props} />}
    </>
  );
}

/** A cell and an empty list fit on one line. */
function isBranch(value: unknown): value is object {
  if (typeof value !== "object" || value === null) return false;
  return Array.isArray(value) ? value.length > 0 : !("x" in value);
}
