/**
 * This Python code loads a bot's file and calls its `move`. It uses no standard input, process or thread, so it can
 * also run in a browser.
 *
 * - `load(file, home)` runs the file and returns its module. `home` is the entrant's own folder, or is empty.
 * - `reply(module, view)` takes a view as JSON, and returns a `PythonReply` as JSON.
 */
export const PYTHON_BOT = String.raw`
import json, os, re, sys, types
from importlib import machinery, util

class OwnModules:
    """Finds what the usual search misses: the packages that hold the bot's file, and a module saved as .py.txt."""

    def __init__(self, folder):
        self.folder, self.packages = folder, {}
        while os.path.basename(folder):
            self.packages.setdefault(os.path.basename(folder), folder)
            folder = os.path.dirname(folder)

    def find_spec(self, name, path=None, target=None):
        for folder in path or [self.folder]:
            text = os.path.join(folder, name.rpartition(".")[2] + ".py.txt")
            if os.path.isfile(text): return util.spec_from_loader(name, machinery.SourceFileLoader(name, text))
        if name not in self.packages: return None
        first = os.path.join(self.packages[name], "__init__.py")
        spec = util.spec_from_file_location(name, first) if os.path.isfile(first) else machinery.ModuleSpec(name, None)
        spec.submodule_search_locations = [self.packages[name]]
        return spec

    def package(self):
        top, inner = self.folder, []
        while os.path.basename(top) and os.path.isfile(os.path.join(os.path.dirname(top), "__init__.py")):
            top, part = os.path.split(top)
            inner.insert(0, part)
        name = os.path.basename(top)
        # The folder may have the name of another module, or a name that no module can have.
        spec = name.isidentifier() and name not in sys.modules and util.find_spec(name)
        if not spec or top not in (spec.submodule_search_locations or []): name = "_bot"
        self.packages[name] = top
        return ".".join([name, *inner])

def load(file, home="", before_running=lambda code: None):
    folder = os.path.dirname(file)
    # The files beside a lone file may be rivals, so they must not replace Python's own modules.
    is_own = home or os.path.basename(file).lower() in ("bot.py", "bot.py.txt")
    sys.path.insert(0 if is_own else len(sys.path), folder)
    if home and home != folder: sys.path.append(home)
    finder = OwnModules(folder)
    sys.meta_path.append(finder)

    with open(file, "rb") as stream: source = stream.read()
    try: code = compile(source, file, "exec")
    except SyntaxError as error:
        if "'utf-8' codec" in error.msg: error.msg = "the file is not saved as UTF-8. Save it as UTF-8"
        raise
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    module.__file__, module.__builtins__, module.ZMEIKA = file, sys.modules["builtins"], True
    if re.search(rb"\bfrom +\.", source):
        module.__package__ = finder.package()
        module.__spec__ = machinery.ModuleSpec(module.__package__ + "." + os.path.basename(file).split(".")[0], None)
    before_running(code)
    exec(code, vars(module))
    return module

def reply(module, view):
    try:
        answer = module.move(json.loads(view))
        if isinstance(answer, types.CoroutineType):
            import asyncio
            answer = asyncio.run(answer)
        return json.dumps({"answer": plain(answer), "quote": repr(answer)[:200]})
    except Exception as error:
        return json.dumps({"thrown": described(error, module)})

def plain(answer):
    if not isinstance(answer, dict): return answer if isinstance(answer, str) else None
    parts = {key: answer[key] for key in ("direction", "strike") if answer.get(key) is not None}
    return {key: part if isinstance(part, (str, bool)) else None for key, part in parts.items()}

def described(error, module):
    # A move that takes the wrong arguments fails before it has a frame.
    code = getattr(module.move, "__code__", None)
    places = [(code.co_filename, code.co_firstlineno)] if code else []
    trace = error.__traceback__
    while trace:
        places.append((trace.tb_frame.f_code.co_filename, trace.tb_lineno))
        trace = trace.tb_next
    # The author can mend only their own line, and not a line of a library.
    libraries = ("<", os.path.dirname(os.__file__) + os.sep)
    own = [f" ({os.path.basename(file)}:{line})" for file, line in places
           if not file.startswith(libraries) and "-packages" + os.sep not in file]
    return f"{type(error).__name__}: {error}"[:300].rstrip(": ") + "".join(own[-1:])
`;

/** `answer` is what `move` returned, and `quote` is how Python writes that value. */
export type PythonReply = { readonly answer: unknown; readonly quote: string } | { readonly thrown: string };
