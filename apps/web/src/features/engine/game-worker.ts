// This script is a thread that plays offline games one after another, or thinks for a level.
import { type Contender, type Driver, type GameRules, levelDriver, playGame } from "@zmeika/runner";
import { codeContender } from "./code-contender.ts";
import type { FromThread, ToThread } from "./game-messages.ts";
import type { Landlord } from "./sandbox-instance.ts";

let page: MessagePort | undefined;
let level: Driver | undefined;
let run: { contenders: Contender[]; rules: GameRules } | undefined;
let leases = 0;
const waiting = new Map<number, (port: MessagePort | Error) => void>();

const send = (message: FromThread): void => page?.postMessage(message);

const landlord: Landlord = async (bot) => {
  const id = ++leases;
  send({ kind: "lease", id, bot });
  const port = await new Promise<MessagePort | Error>((resolve) => waiting.set(id, resolve));
  waiting.delete(id);
  if (port instanceof Error) throw port;
  return { port, release: (hasHung) => send({ kind: "release", id, hasHung }) };
};

async function obey(message: ToThread): Promise<void> {
  switch (message.kind) {
    case "level":
      level = levelDriver(message.level);
      return level.start(message.view, {
        isLive: message.isLive,
        seed: message.seed,
        print: () => undefined,
      });
    case "think":
      page?.postMessage(await level?.move(message.view, message.waitMs));
      return;
    case "run":
      run = {
        rules: message.rules,
        contenders: message.brains.map((brain) =>
          "level" in brain
            ? { name: brain.name, driver: levelDriver(brain.level) }
            : codeContender(brain, landlord),
        ),
      };
      return;
    case "play":
      if (run) send({ kind: "played", game: await playGame(run.contenders, run.rules, message.lineUp) });
      return;
    case "leased":
      waiting.get(message.id)?.(message.port);
  }
}

onmessage = ({ ports }) => {
  [page] = ports;
  if (page)
    page.onmessage = ({ data }: MessageEvent<ToThread>) =>
      void obey(data).catch((error: unknown) => send({ kind: "failed", error }));
};
