import assert from "node:assert/strict";
import { until } from "@zmeika/testkit";
import type { AnyView } from "@zmeika/runner";
import { ProgramInstance } from "../../apps/bot/src/drivers/program-instance.ts";

const VIEW = { mode: "match" } as AnyView;

describe("a program that is silent after a line such as `board: up`", () => {
  /** Gives up on the first question as the supervisor would, and returns the next two answers. */
  async function answersOf(command: string) {
    const instance = new ProgramInstance({ command }, 0, { isLive: false, print: () => undefined });
    try {
      void instance.ask(VIEW);
      await until(() => instance.lateness().fault.includes("prompt"));
      assert.ok(await instance.giveUp());
      const answers = [await instance.ask(VIEW), await instance.ask(VIEW)];
      return answers.map((answer) => ("fault" in answer ? answer.fault : answer.direction));
    } finally {
      instance.stop();
    }
  }

  it("plays on if that is its prompt and its answer", async () => {
    const command =
      'n=8; for way in up left down up; do n=$((n+1)); printf "board $n: "; read -r _; echo $way; done';
    assert.deepEqual(await answersOf(command), ["left", "down"]);
  });

  it("has no answer taken for a later view if it was only slow", async () => {
    const command = 'read -r _; echo "trying: up"; while read -r _; do echo left; done';
    assert.deepEqual(await answersOf(command), ["it answered too late", "it answered too late"]);
  });
});
