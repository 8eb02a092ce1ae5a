import { refusalFor } from "@zmeika/protocol";
import type { Redis } from "ioredis";
import { defineScripts, type ScriptArgument, type Scripts } from "../cluster/define-scripts.ts";
import type {
  AdoptedGame,
  Adoption,
  Batch,
  CheckpointStore,
  Holder,
  Lease,
  Receipt,
  SavedGame,
  Survey,
} from "./checkpoint-store.ts";
import { SCRIPTS } from "./redis-scripts.ts";

type SurveyAnswer = [leases: string[], hasOrphans: number];

interface Answers {
  saveBatch: [survey: SurveyAnswer, lost: string[], incomplete: string[], beat: number];
  surveyLeases: SurveyAnswer;
  endLease: number;
  adoptGames: [numbers: string, orphanedMs: number, head: string, play: string, ...parts: string[]][];
  holderOfGame: [lease?: string | null] | null;
}

/** Keeps the games of a site that has Redis and no database. */
export class RedisCheckpointStore implements CheckpointStore {
  readonly #scripts: Scripts<Answers>;

  constructor(redis: Redis) {
    this.#scripts = defineScripts<Answers>(redis, SCRIPTS);
  }

  async saveBatch({ lease, processId, progress, whole, closed }: Batch): Promise<Receipt> {
    const games = whole.flatMap(({ head, play, entries, part, ...numbers }) => [
      JSON.stringify({ ...numbers, parts: part }),
      head,
      play,
      entries,
    ]);
    const args = [lease, processId, progress, JSON.stringify(closed), ...games];
    const [survey, lost, incomplete, beat] = await this.#run("saveBatch", args);
    return { ...surveyOf(survey), lost, incomplete, isNewLease: beat === 1 };
  }

  async surveyLeases(): Promise<Survey> {
    return surveyOf(await this.#run("surveyLeases", []));
  }

  endLease({ lease, beat }: Pick<Lease, "lease" | "beat">, wasSeenAlive: boolean): Promise<number> {
    return this.#run("endLease", [lease, beat, String(wasSeenAlive)]);
  }

  async adoptGames(adoption: Adoption): Promise<AdoptedGame[]> {
    const games = await this.#run("adoptGames", [JSON.stringify(adoption)]);
    return games.map(([numbers, orphanedMs, head, play, ...parts]) => {
      const { roomId, mode, version, epoch, fence, serial, strikes } = JSON.parse(numbers) as SavedGame;
      return { roomId, mode, version, epoch, fence, serial, strikes, head, play, parts, orphanedMs };
    });
  }

  async holderOfGame(roomId: string): Promise<Holder | null | undefined> {
    const answer = await this.#run("holderOfGame", [roomId]);
    if (!answer) return undefined;
    if (!answer[0]) return null;
    const { lease, processId } = leaseOf(answer[0]);
    return { lease, processId };
  }

  async #run<Name extends keyof Answers>(name: Name, args: ScriptArgument[]): Promise<Answers[Name]> {
    try {
      return await this.#scripts[name](args);
    } catch {
      throw refusalFor("gameListAway");
    }
  }
}

function surveyOf([leases, hasOrphans]: SurveyAnswer): Survey {
  return { leases: leases.map(leaseOf), hasOrphans: hasOrphans === 1 };
}

function leaseOf(text: string): Lease {
  const { lease, processId, beat } = JSON.parse(text) as Lease;
  return { lease, processId, beat };
}
