import { faultText, PYTHON_BOT } from "@zmeika/runner";
import { HOME, NO_INPUT } from "./python-gate.ts";

export const BOT_FILE = `${HOME}/bot.py`;

/** These modules take long to import, and importing them does nothing else. */
const SLOW =
  `asyncio copy dataclasses datetime decimal enum fractions logging pathlib pprint queue statistics string
  threading typing`.split(/\s+/);

/** Later bots get the memory in which `prepare` ran, so it is told these names and nothing else of a bot's code. */
export function slowModulesIn(code: string): string {
  const words = new Set(code.match(/\w+/g));
  if (words.has("async")) words.add("asyncio");
  return SLOW.filter((name) => words.has(name)).join(" ");
}

/** This script runs once. The worker then calls `prepare`, `begin` and `answer`, each with a text and for a text. */
export const PYTHON_HOST = String.raw`
${PYTHON_BOT}
import collections, heapq, io, math, random, time, traceback

FILE = "${BOT_FILE}"

class NoInput(io.RawIOBase):
    def readable(self): return True
    def readinto(self, _):
        raise OSError("${NO_INPUT}")

def prepare(text):
    """Imports the named modules, and says whether any of them was new."""
    names = [name for name in text.split() if name not in sys.modules]
    for name in names: __import__(name)
    if "asyncio" in names: mend_asyncio(sys.modules["asyncio"])
    return "yes" if names else ""

def mend_asyncio(asyncio):
    # The usual event loop needs sockets.
    class Loop(asyncio.BaseEventLoop):
        _selector = types.SimpleNamespace(select=lambda seconds: time.sleep(60 if seconds is None else seconds))
        def _process_events(self, events): pass
        def _write_to_self(self): pass
    asyncio.new_event_loop = asyncio.events.new_event_loop = Loop

def begin(seed):
    global bot
    if seed: os.environ["ZMEIKA_SEED"] = seed
    random.seed(seed or None)
    try: bot = load(FILE)
    except SystemExit as error: leave(error)
    except BaseException as error: return problem(error)
    return "" if callable(getattr(bot, "move", None)) else "${faultText("noMove")}"

def problem(error):
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == FILE]
    text = str(error)
    if isinstance(error, SyntaxError) and error.filename == FILE: text, lines = error.msg, [error.lineno]
    place = f" (bot.py:{lines[-1]})" if lines and lines[-1] else ""
    return (f"{type(error).__name__}: {text}"[:300].rstrip(": ") + place).encode(errors="replace").decode()

def answer(view):
    try: return reply(bot, view)
    except SystemExit as error: leave(error)
    except BaseException as error: return json.dumps({"thrown": problem(error)})

def leave(error):
    if not isinstance(error.code, int | None): print(error.code)
    os._exit(error.code if isinstance(error.code, int) else int(error.code is not None))

# The bot's module takes this script's name, and Python must not free the script.
host = sys.modules["__main__"]
sys.argv = [FILE]
sys.stdin = sys.__stdin__ = io.TextIOWrapper(io.BufferedReader(NoInput()))
# Pyodide's own modules are its bridge to JavaScript, which is shut.
sys.modules.update(dict.fromkeys(["pyodide", "_pyodide", "_pyodide_core"]))
`;
