import type { VNode } from "preact";
import type { Navigation } from "../../../app/navigation.ts";
import { NoticeBar } from "../../../app/notice-bar.tsx";
import { t as common } from "../../../text/translate.ts";
import { t } from "../../../text/workshop/index.ts";
import { IconButton } from "../../../ui/icon-button.tsx";
import { LooksContext } from "../../../ui/swatch.tsx";
import { Inspector } from "../../replay/inspector.tsx";
import { download } from "../../replay/replay-file.ts";
import { ReviewButton } from "../../replay/review-button.tsx";
import type { Bench } from "../bench.ts";
import type { Brain } from "../../engine/brain.ts";
import { FaultText } from "../../engine/fault-text.tsx";
import { ownViewAt } from "./ask-again.ts";
import type { Run } from "./run.ts";

interface Props {
  readonly bench: Bench;
  readonly brain: Brain;
}

/** Shows what the bot saw, printed and answered on the tick that is on the field. */
export function Details({ bench, brain, navigation }: Props & { navigation: Navigation }): VNode {
  const run = bench.run.value;
  if (!run) return <p class="faint">{t("details.empty")}</p>;
  const { texts, ownSeat } = run.game;
  const file = texts.value && { name: `${brain.name}.zmeika`, text: texts.value.replay, ownSeat };
  return (
    <LooksContext value={run.viewer.appearance.looks}>
      <div class="actions">
        <AskButton bench={bench} brain={brain} run={run} />
        <ReviewButton isTool read={file && (() => Promise.resolve(file))} />
        <IconButton
          icon="save"
          label={common("replay.save")}
          caption={common("replay.saveWord")}
          disabled={!file}
          onClick={() => file && download(file)}
        />
      </div>
      <NoticeBar navigation={navigation} />
      <NewAnswer bench={bench} brain={brain} run={run} />
      <Inspector viewer={run.viewer} Fault={FaultText} />
    </LooksContext>
  );
}

function AskButton({ bench, brain, run }: Props & { run: Run }): VNode {
  return (
    <IconButton
      icon="again"
      label={t("details.ask")}
      title={t("details.aboutAsking")}
      aria-keyshortcuts="Shift+Control+Enter"
      disabled={!ownViewAt(run.game, run.viewer.match.value.tick)}
      onClick={() => void bench.askAgain(brain)}
    />
  );
}

function NewAnswer({ bench, brain, run }: Props & { run: Run }): VNode {
  const asked = bench.asked.value;
  // After another edit, the answer is no longer that of the code as it is now.
  const { tick, answer } = (asked?.brain === brain ? asked : null) ?? {};
  const direction = answer && !("fault" in answer) ? answer.direction : undefined;
  return (
    <p class="new-answer" role="status">
      {tick === run.viewer.match.value.tick &&
        (direction ? t("details.answersNow", { direction }) : t("details.failsNow"))}
    </p>
  );
}
