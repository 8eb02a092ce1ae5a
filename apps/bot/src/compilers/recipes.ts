import { basename, dirname, join } from "node:path";
import { headOf, languageOf } from "../brains/brain-files.ts";
import { findTool, javaTool, type Tool } from "../brains/tools.ts";
import { isStart } from "../entries/choose-file.ts";
import type { Entry } from "../entries/open-entry.ts";
import { copyJava } from "./java-source.ts";

/** A Recipe says how to compile an entry into the folder `output`, and how to run the result. */
export interface Recipe {
  readonly compiler: Tool;
  readonly args: readonly string[];
  readonly run: readonly [string, ...string[]];
}

interface Compiled {
  /** This names the compiler, and says how to get it. */
  readonly needs: string;
  /** It returns undefined if the compiler is not installed. */
  recipe(entry: Entry, output: string): Recipe | undefined;
}

const PROGRAM = process.platform === "win32" ? "bot.exe" : "bot";
/** Java would size its heap and its threads for the whole computer. */
const JAVA_FLAGS = ["-Xmx640m", "-XX:+UseSerialGC", "-XX:-UsePerfData"];

export const COMPILED: Record<"C++" | "Java" | "Pascal", Compiled> = {
  "C++": {
    needs: "g++ or clang++. On Debian and Ubuntu, install the package g++",
    recipe(entry, output) {
      const compiler = findTool("g++", "clang++");
      const others = otherSources(entry);
      const text = [entry.file, ...others].map((file) => headOf(file)).join("\n");
      // A source file that is included would be linked twice.
      const included = Array.from(text.matchAll(/#\s*include\s*"([^"\n]+)"/g), ([, path = ""]) =>
        basename(path),
      );
      const files = [entry.file, ...others.filter((file) => !included.includes(basename(file)))];
      const includes = [
        entry.folder,
        join(entry.folder, "include"),
        join(dirname(entry.file), "../include"),
      ].flatMap((folder) => ["-idirafter", folder]);
      const program = join(output, PROGRAM);
      const args = [
        "-std=gnu++17",
        "-O2",
        "-pthread",
        "-w",
        ...includes,
        "-o",
        program,
        "-x",
        "c++",
        ...files,
      ];
      return compiler && { compiler, args, run: [program] };
    },
  },
  Java: {
    needs:
      "javac from a JDK, version 11 or later. On Debian and Ubuntu, install the package default-jdk-headless",
    recipe(entry, output) {
      const compiler = javaTool("javac");
      const java = javaTool("java");
      if (!compiler || !java) return undefined;
      const sources = join(output, "sources");
      // The other files with a `main` are compiled only if the bot uses them.
      for (const file of sameLanguage(entry).filter(isStart)) copyJava(file, sources);
      const others = otherSources(entry).map((file) => copyJava(file, sources).path);
      const { path, mainClass } = copyJava(entry.file, sources);
      const flags = [...JAVA_FLAGS, "-XX:TieredStopAtLevel=1"].map((flag) => `-J${flag}`);
      const args = [...flags, "-encoding", "UTF-8", "-nowarn", "-proc:none", "-d", output, "-cp", sources];
      return {
        compiler,
        args: [...args, ...new Set([path, ...others])],
        run: [java.program, ...JAVA_FLAGS, "-cp", output, mainClass],
      };
    },
  },
  Pascal: {
    needs: "fpc, which is Free Pascal. On Debian and Ubuntu, install the package fp-compiler",
    recipe(entry, output) {
      const compiler = findTool("fpc");
      const units = new Set([entry.file, ...otherSources(entry)].map((file) => `-Fu${dirname(file)}`));
      const program = join(output, PROGRAM);
      const mode = /\.dpr$/i.test(entry.file) ? ["-Mdelphi"] : [];
      const args = ["-O2", "-B", "-l-", "-v0", ...mode, ...units, `-FU${output}`, `-o${program}`, entry.file];
      return compiler && { compiler, args, run: [program] };
    },
  },
};

function sameLanguage({ file, folder, candidates }: Entry): string[] {
  return candidates
    .map((name) => join(folder, name))
    .filter((other) => other !== file && languageOf(other) === languageOf(file));
}

/** A file with a `main` of its own is another program, such as an old version of the bot. */
function otherSources(entry: Entry): string[] {
  return sameLanguage(entry).filter((file) => !isStart(file));
}
