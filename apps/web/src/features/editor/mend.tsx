import type { Catalogue, MapProblem } from "@zmeika/rules";
import type { VNode } from "preact";
import { t } from "../../text/editor/index.ts";
import { fieldInRange } from "./checks.ts";
import type { Draft } from "./draft.ts";
import { type Drawing, mirrored, resized, withFewerHunters, withoutOuterWall } from "./drawing.ts";

interface Props {
  readonly problem: MapProblem;
  readonly draft: Draft;
  readonly catalogue: Catalogue | null;
}

/** Shows a button that fixes a problem, if the problem has a simple fix. */
export function Mend({ problem: { code, values }, draft, catalogue }: Props): VNode | null {
  const offer = (label: string, mend: (drawing: Drawing) => Drawing): VNode => (
    <button type="button" onClick={() => draft.commit(mend(draft.drawing))}>
      {label}
    </button>
  );
  if (code === "unfair")
    return offer(t("editor.mend.unfair"), (drawing) =>
      mirrored(drawing, draft.mirror === "two" && values?.seat === 2 ? "two" : "four"),
    );
  if (code === "spareHunters")
    return offer(t("editor.mend.spareHunters"), (drawing) =>
      withFewerHunters(drawing, Number(values?.most), draft.mirror),
    );
  if (code === "plusWalls")
    return offer(t("editor.mend.plusWalls"), (drawing) =>
      withoutOuterWall({ ...drawing, cells: drawing.cells.replaceAll("+", "X") }),
    );
  if (code === "outOfRange")
    return offer(t("editor.mend.outOfRange"), (drawing) =>
      resized(drawing, fieldInRange(drawing, catalogue)),
    );
  if (code === "frameGap" || code === "frameOfWalls")
    return offer(t("editor.mend.outerWall"), withoutOuterWall);
  return null;
}
