/** An Access says what a program in a sandbox may use, besides the system's own programs and libraries. */
export interface Access {
  /** The program may read this folder, or `only` these paths in it. */
  readonly folder: string;
  readonly only?: readonly string[] | undefined;
  /** The program starts in this folder. */
  readonly start: string;
  /** The program may read these paths too. They need not exist. */
  readonly tools: readonly string[];
  /** This folder holds the rivals. It stays hidden even if it lies among the tools. */
  readonly hidden: string;
  /** A compiler may write into this folder. */
  readonly output?: string | undefined;
}

/** A Confinement puts a program into a sandbox. It is plain data, so that it can be sent to a thread. */
export interface Confinement {
  /** These words go before the program's own. */
  readonly words: readonly string[];
  /** The program gets no other variables of the user's. */
  readonly env: NodeJS.ProcessEnv;
}

export const MB = 2 ** 20;

/** The memory and the threads are counted over all the processes of one bot. `files` applies to each folder. */
export const LIMITS = { memory: 1024 * MB, threads: 128, files: 64 * MB, openFiles: 256 };
