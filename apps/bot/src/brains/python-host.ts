import { PYTHON_BOT } from "@zmeika/runner";

/** A line of output that begins with this text holds a `PythonReply`. */
export const REPLY_MARK = "zmeika-reply:";

/**
 * This script is the process in which one Python file runs. Its arguments are the entrant's own folder and the file.
 * A file that reads standard input is a program, and answers by itself. If the file ends without reading, the script
 * calls its `move` for each view. Only running the file can tell the two apart, because a program may define `move`
 * too, and may do its reading in another module.
 */
export const PYTHON_HOST = String.raw`
import sys
sys.path[:] = filter(None, sys.path)
${PYTHON_BOT}
import builtins, functools, io, random, threading

views, answers = sys.stdin, os.dup(1)
has_read = threading.Event()

def on_reading():
    if not has_read.is_set(): os.dup2(answers, 1)
    has_read.set()

def watched(function, is_reading):
    def call(*args, **named):
        if is_reading(*args[:1]): on_reading()
        return function(*args, **named)
    return call

class WatchedInput(io.FileIO):
    readinto, readall, fileno = (
        watched(method, lambda self: True) for method in (io.FileIO.readinto, io.FileIO.readall, io.FileIO.fileno))

def watch_input(code):
    sys.stdin = sys.__stdin__ = io.TextIOWrapper(
        io.BufferedReader(WatchedInput(0, closefd=False)), views.encoding, views.errors)
    for owner, name in (builtins, "open"), (io, "open"), (os, "read"):
        # A partial, like the function that it replaces, does not turn into a method when a class holds it.
        is_input = lambda file=None: file in (0, "/dev/stdin")
        setattr(owner, name, functools.partial(watched(getattr(owner, name), is_input)))
    # What a bot prints while it loads is a remark. Other files keep their output, for a program that they may start.
    if "move" in code.co_names: os.dup2(2, 1)

def input_without_prompt(prompt="", read=input):
    # The answer would follow the prompt on the same line.
    lines, end, _ = str(prompt).rpartition("\n")
    return read(lines + end)

def report(kind, error, trace):
    while trace and trace.tb_frame.f_code.co_filename == "<string>": trace = trace.tb_next
    sys.__excepthook__(kind, error.with_traceback(trace), trace)

def serve(module):
    if not callable(getattr(module, "move", None)):
        sys.exit("it has no function move(view), and it does not read standard input")
    # From here on, nothing that the bot does may give it the stream of answers back.
    has_read.set()
    os.dup2(2, 1)
    sys.stdin = io.StringIO()
    for view in views:
        line = "${REPLY_MARK}" + reply(module, view) + "\n"
        sys.stdout.flush()
        os.write(answers, line.encode())

# The bot's module takes this script's name, and Python must not free the script.
host = sys.modules["__main__"]
_, home, *sys.argv = sys.argv
sys.excepthook, builtins.input = report, input_without_prompt
random.seed(os.environ.get("ZMEIKA_SEED"))
bot = load(sys.argv[0], home, watch_input)
# A program may have left its reading to a thread that has only just started.
if not has_read.wait(0.5 if threading.active_count() > 1 else 0): serve(bot)
`;
