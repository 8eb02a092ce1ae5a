import type {
  ClassChange,
  ClassContest,
  ClassEntry,
  ClassView,
  ContestGame,
  NamedBot,
  OwnClasses,
  ReturnCode,
} from "@zmeika/protocol";
import type { Http } from "./http.ts";

const ROOT = "classes";
const LARGE_MS = 60_000;

/**
 * ClassApi needs a server with a database. Most changes resolve with the updated class. Requests reject with a
 * `Refusal` or with `Unreachable`: `classGone` for an unknown id, and `notAPupil` or `notTheTeacher` for the wrong key.
 */
export class ClassApi {
  readonly #http: Http;

  constructor(http: Http) {
    this.#http = http;
  }

  /** Lists the classes that this player teaches or has joined. */
  list(): Promise<OwnClasses> {
    return this.#http.json([ROOT]);
  }

  /** Ask again at most once in `CLASS_POLL_MS`. */
  get(id: string): Promise<ClassView> {
    return this.#http.json([ROOT, id]);
  }

  /**
   * Joins as a guest or a named player, under a name of up to `MAX_NAME_LENGTH` that only this class sees. Joining a
   * second time changes nothing. It rejects with `pupilNameTaken`, `classClosed` or `classFull`. The teacher may join
   * too, to try it.
   */
  join(id: string, name: string): Promise<ClassView> {
    return this.#post([id, "pupils"], { name });
  }

  /**
   * Takes the place that the teacher made this code for, also in a closed class. The code is read as it was typed. A
   * place that this key had in the class stays there without a holder. It rejects with `wrongReturnCode`.
   */
  comeBack(id: string, code: string): Promise<ClassView> {
    return this.#post([id, "return"], { code });
  }

  /** Adds to the pupil's passed lessons, also after the deadline. No lesson is ever taken away. */
  pass(id: string, lessons: readonly string[]): Promise<ClassView> {
    return this.#post([id, "lessons"], { lessons });
  }

  /** Adds a version, unless it is the same as the newest one. After the deadline it rejects with `deadlinePassed`. */
  handIn(id: string, { name, language, code }: NamedBot): Promise<ClassView> {
    return this.#post([id, "versions"], { name, language, code });
  }

  /** The teacher reads any pupil's version, and a pupil only their own. */
  version(id: string, pupil: string, number: number): Promise<NamedBot> {
    return this.#http.json([ROOT, id, "pupils", pupil, "versions", String(number)]);
  }

  /**
   * Resolves with the published contest, or rejects with `noContest`. Pupils have their present names in it. For a
   * pupil, the other entrants have no `faultKinds`, and a `problem` only says "did not start", since both quote code.
   */
  contest(id: string): Promise<ClassContest> {
    return this.#http.json([ROOT, id, "contest"], { timeoutMs: LARGE_MS });
  }

  /**
   * The teacher gets any game that has a `file`, with all its notes. A pupil gets only a game that they played, and
   * its notes hold only their seat. For any other game it rejects with `noContestGame`.
   */
  game(id: string, number: number): Promise<ContestGame> {
    return this.#http.json([ROOT, id, "contest", "games", String(number)]);
  }

  /** Opens a class, which needs a claimed name. This method and those below it are for the teacher. */
  create(name: string): Promise<ClassView> {
    return this.#post([], { name });
  }

  change(id: string, change: ClassChange): Promise<ClassView> {
    return this.#http.json([ROOT, id], { method: "PATCH", body: change });
  }

  renamePupil(id: string, pupil: string, name: string): Promise<ClassView> {
    return this.#http.json([ROOT, id, "pupils", pupil], { method: "PATCH", body: { name } });
  }

  /** Deletes the pupil's lessons, versions and notes. They can join again, unless the joining is closed. */
  removePupil(id: string, pupil: string): Promise<ClassView> {
    return this.#http.json([ROOT, id, "pupils", pupil], { method: "DELETE" });
  }

  /** Makes a code for `comeBack`, which works once and ends the pupil's earlier one. Until then nothing changes. */
  makeReturnCode(id: string, pupil: string): Promise<ReturnCode> {
    return this.#post([id, "pupils", pupil, "return-code"]);
  }

  /** Lists the newest version of each pupil who has handed in, with its code, in the order of joining. */
  async entries(id: string): Promise<ClassEntry[]> {
    const call = { timeoutMs: LARGE_MS };
    return (await this.#http.json<{ entries: ClassEntry[] }>([ROOT, id, "entries"], call)).entries;
  }

  /**
   * Uploads a contest in a few requests. It needs each game of the report that has a `file`. Long notes lose their
   * oldest details, so that no bot's printing makes the contest too large. Pupils see the earlier contest until all
   * of this one has arrived, so after a failure it is safe to call this again. `onProgress` gets a share from 0 to 1.
   */
  async publish(
    id: string,
    contest: ClassContest,
    games: readonly ContestGame[],
    onProgress?: (share: number) => void,
  ): Promise<ClassView> {
    const { batchesOf, withShortFaults } = await import("./contest-batches.ts");
    const short = withShortFaults(contest);
    const { upload } = await this.#upload<{ upload: string }>([id, "contests"], short);
    let sent = 0;
    for (const batch of batchesOf(short, games)) {
      await this.#upload([id, "contests", upload, "games"], { games: batch });
      sent += batch.length;
      onProgress?.(sent / games.length);
    }
    return this.#post([id, "contests", upload, "publish"]);
  }

  /** Deletes the class with all its pupils' versions and its contest. */
  async delete(id: string): Promise<void> {
    await this.#http.json([ROOT, id], { method: "DELETE" });
  }

  #post<Value>(path: readonly string[], body: object = {}): Promise<Value> {
    return this.#http.json([ROOT, ...path], { method: "POST", body });
  }

  /** The server waits only ten seconds for a body, and a school's line may be slow. */
  #upload<Value>(path: readonly string[], body: object): Promise<Value> {
    return this.#http.json([ROOT, ...path], { method: "POST", body, isPacked: true, timeoutMs: LARGE_MS });
  }
}
