import { faultText } from "@zmeika/runner";
import type { Emscripten } from "./emscripten.ts";
import { Ended, exitFault, MEMORY_BYTES, type Outside } from "./interpreter.ts";

/** This is the bot's working folder, and the only one in which it can write. */
export const HOME = "/bot";
export const LIBRARY = "/lib/python314.zip";
const MOST_FILES = 64;
const MOST_FILE_BYTES = 16 * 1024 * 1024;
/** No tick may print more than this, so the rest need not be copied out. */
const MOST_PRINTED = 80_000;
/** This is `IOV_MAX`, the number of buffers in one write. */
const MOST_PARTS = 1024;

const ERRNO = { noEntry: 44, noSpace: 51, noTerminal: 59, notPermitted: 63 };
const CURRENT_FOLDER = -100;
/** These flags of `open` write, create or truncate. */
const CHANGING = 0o3 | 0o100 | 0o1000;
/** Emscripten keeps a folder in a plain object, so it would never list a file named `__proto__`. */
const IN_HOME = new RegExp(`^(${HOME}(/|$)|\\./)?(?!__proto__$)[^/]{0,200}$`);

/** These calls only read the clock, random bytes, or what the bot has been allowed to open. */
const HARMLESS = new Set(
  `clock_res_get clock_time_get emscripten_date_now _tzset_js _timegm_js _mktime_js _localtime_js _gmtime_js random_get
  environ_get environ_sizes_get emscripten_get_heap_max _PyEM_TrampolineCall_JS fd_fdstat_get fd_seek fd_sync
  __syscall_fstat64 __syscall_stat64 __syscall_lstat64 __syscall_newfstatat __syscall_faccessat __syscall_getcwd
  __syscall_getdents64 __syscall_readlinkat`.split(/\s+/),
);

type Call = (...args: number[]) => unknown;
type Guard = (pass: Call, ...args: number[]) => unknown;

/**
 * WebAssembly can act only through the functions that it imports. Once Python has started, the Gate refuses all but a
 * few of them. So a bot has no bridge to JavaScript, whatever it does to Python's memory.
 */
export class Gate {
  readonly #python: Emscripten;
  readonly #outside: Outside;
  #isShut = false;
  #firstInode = 0;
  /** This stays set if a call was cut short, as by a full stack. That can leave a file which its folder does not list. */
  #isMidCall = false;
  #fileBytes = 0;
  #decoder = new TextDecoder();

  constructor(python: Emscripten, outside: Outside) {
    this.#python = python;
    this.#outside = outside;
  }

  /** The imports are changed in place, because Emscripten also puts some of them into the table of functions. */
  guard(imports: Record<string, unknown>): void {
    for (const [name, original] of Object.entries(imports)) {
      // Where a browser can suspend WebAssembly, some imports are objects. Nothing here suspends.
      if (Object.prototype.toString.call(original) === "[object WebAssembly.Suspending]")
        imports[name] = refusal(name);
      if (typeof original !== "function" || HARMLESS.has(name)) continue;
      const pass: Call = (...args) => {
        this.#isMidCall = true;
        const result = (original as Call)(...args);
        this.#isMidCall = false;
        return result;
      };
      const guard = this.#guards[name] ?? refusal(name);
      const guarded: Call = (...args) => (this.#isShut ? guard(pass, ...args) : pass(...args));
      imports[name] = Object.assign(guarded, original);
    }
  }

  shut(): void {
    this.#isShut = true;
    this.#isMidCall = false;
    this.#firstInode = this.#python.FS.nextInode;
  }

  /** Removes all that a bot can have left outside Python's memory, and returns whether that was possible. */
  sweep(): boolean {
    if (this.#isMidCall) return false;
    const { FS } = this.#python;
    for (const stream of FS.streams.slice(3)) if (stream) FS.close(stream);
    for (const name of FS.readdir(HOME).slice(2)) FS.unlink(`${HOME}/${name}`);
    // A new file's number would tell the next bot how many files this one made.
    FS.nextInode = this.#firstInode;
    this.#fileBytes = 0;
    this.#decoder = new TextDecoder();
    return true;
  }

  readonly #guards: Partial<Record<string, Guard>> = {
    // Python asks for signals while it computes, and for the time while it waits for a lock.
    _Py_CheckEmscriptenSignals_Helper: () => this.#checkTime(),
    emscripten_get_now: (pass) => (this.#checkTime(), pass()),
    emscripten_resize_heap: (pass, bytes = 0) => bytes >>> 0 <= MEMORY_BYTES && pass(bytes),
    exit: (_, code) => end(exitFault(code)),
    proc_exit: (_, code) => end(exitFault(code)),
    _abort_js: () => end("it broke its interpreter"),
    _emscripten_system: () => -ERRNO.notPermitted,
    // Python sleeps by polling nothing.
    _maybe_poll_async: () => null,
    __syscall_poll: (_, _files, _count, ms = 0) => {
      for (const until = performance.now() + ms; performance.now() < until;) this.#checkTime();
      return 0;
    },
    __syscall_fcntl64: () => 0,
    __syscall_ioctl: () => -ERRNO.noTerminal,
    __syscall_openat: (pass, folder = 0, path = 0, flags = 0, mode = 0) => {
      const isLibrary = this.#python.UTF8ToString(path) === LIBRARY && (flags & CHANGING) === 0;
      if (!isLibrary && !this.#isInHome(folder, path)) return -ERRNO.noEntry;
      const isFull = (flags & CHANGING) !== 0 && !this.#hasRoomFor(path);
      return isFull ? -ERRNO.noSpace : pass(folder, path, flags, mode);
    },
    __syscall_unlinkat: (pass, folder = 0, path = 0) =>
      this.#isInHome(folder, path) ? pass(folder, path, 0) : -ERRNO.notPermitted,
    fd_close: (pass, file = 0) => (file > 2 ? pass(file) : 0),
    fd_read: (pass, file = 0, ...rest) => (file > 2 ? pass(file, ...rest) : end(NO_INPUT)),
    fd_write: (pass, file = 0, list = 0, count = 0, written = 0) => {
      const parts = this.#partsAt(list, count);
      const bytes = parts.reduce((sum, part) => sum + part.length, 0);
      if (file > 2) return this.#makeRoom(file, bytes) ? pass(file, list, count, written) : ERRNO.noSpace;
      for (const part of parts)
        this.#outside.print(this.#decoder.decode(part.subarray(0, MOST_PRINTED), { stream: true }));
      this.#python.HEAPU32[written >>> 2] = bytes;
      return 0;
    },
  };

  #checkTime(): number {
    return this.#outside.isOverdue() ? end(faultText("overdue")) : 0;
  }

  #isInHome(folder: number, path: number): boolean {
    return folder === CURRENT_FOLDER && IN_HOME.test(this.#python.UTF8ToString(path));
  }

  #hasRoomFor(path: number): boolean {
    const names = this.#python.FS.readdir(HOME);
    const name = this.#python.UTF8ToString(path).replace(/^.*\//s, "");
    return names.length <= MOST_FILES + 2 || names.includes(name);
  }

  #partsAt(list: number, count: number): Uint8Array[] {
    const { HEAPU8, HEAPU32 } = this.#python;
    if (count >>> 0 > MOST_PARTS) end("it broke its interpreter");
    return Array.from({ length: count }, (_, part) => {
      const [start = 0, length = 0] = HEAPU32.subarray((list >>> 2) + 2 * part);
      return new Uint8Array(HEAPU8.buffer, start, length);
    });
  }

  /** Files are kept outside Python's memory, so they need a limit of their own. A write past the end fills the gap. */
  #makeRoom(file: number, bytes: number): boolean {
    const stream = this.#python.FS.streams[file];
    const total =
      this.#fileBytes + bytes + (stream ? Math.max(0, stream.position - stream.node.usedBytes) : 0);
    if (!(total <= MOST_FILE_BYTES)) return false;
    this.#fileBytes = total;
    return true;
  }
}

export const NO_INPUT =
  "a bot in a browser has no standard input. Write def move(view), and return the direction";

function refusal(name: string): Guard {
  return name.startsWith("__syscall_") ? () => -ERRNO.notPermitted : () => end(faultText("forbidden", name));
}

/** The error passes through Python, which can neither catch it nor go on. */
function end(fault: string): never {
  throw new Ended(fault);
}
