// The linter's plugin that keeps imports pointing down the layers of docs/architecture.md.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, posix, relative, sep } from "node:path";

const root = dirname(import.meta.dirname);

/** Each workspace may import these others, by name. */
const MAY_IMPORT = {
  "apps/cli":
    "server server/limits server/location server/transfer bot terminal brains brains/review client competition rules",
  "apps/server": "rules protocol brains competition competition/csv competition/ratings",
  "apps/web": "runner client competition competition/csv rules brains brains/review",
  "apps/terminal": "client competition rules brains",
  "apps/bot": "runner client competition competition/csv brains rules",
  loadtest: "testkit testkit/browser testkit/staging server/measuring client protocol brains rules",
  training: "testkit bot/measuring competition brains brains/fitting brains/review rules",
  "packages/testkit": "server client protocol rules",
  "packages/runner": "client competition brains rules",
  "packages/client": "protocol rules",
  "packages/protocol": "competition rules",
  "packages/brains": "rules",
  "packages/competition": "rules",
  "packages/rules": "",
};

const SERVER = "apps/server/src";
const FEATURES = Array.from(
  readFileSync(join(root, SERVER, "server.ts"), "utf8").matchAll(/^ {2}(\w+), \/\//gm),
  ([, name]) => `features/${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`,
);
for (const name of readdirSync(join(root, SERVER, "features")))
  if (!FEATURES.includes(`features/${name}`)) throw new Error(`List ${name} in server.ts, with a comment.`);

const PLATFORM =
  "rooms directory checkpoints records code players bots store net cluster operations colyseus";

/** In the server, imports point down this list, also those of types. */
const SERVER_LAYERS = [
  ...FEATURES,
  "modes/match",
  "modes/world",
  "platform",
  ...PLATFORM.split(" ").map((name) => `platform/${name}`),
].map((folder) => `${SERVER}/${folder}`);

const HAS_MODES = /^(apps\/(web|terminal|bot)|packages\/(client|protocol))\//;
const MODE_FOLDER = /\/(match|world)\//;
/** These are the registries, the places that put an app together, and the features that are built on matches. */
const KNOWS_MODES =
  /\/(index|modes|play-online|features\/add-ons)\.ts$|\/src\/main\.tsx$|\/features\/(daily|local|records)\//;

/** Each check returns what is wrong when `file` imports `source`, which as a path is `target`. */
const CHECKS = [
  function workspaces({ file, source, target }) {
    const [workspace] = file.split("/src/");
    const allowed = MAY_IMPORT[workspace];
    const isWrong = source.startsWith("@zmeika/")
      ? !allowed.split(" ").includes(source.slice("@zmeika/".length))
      : target?.includes("/src/") && !target.startsWith(`${workspace}/src/`);
    return isWrong && `${workspace} may import these workspaces, by name: ${allowed || "none"}.`;
  },
  function modes({ file, source }) {
    const isShared = HAS_MODES.test(file) && !MODE_FOLDER.test(file) && !KNOWS_MODES.test(file);
    return isShared && MODE_FOLDER.test(source) && "Shared code reaches a mode through its registry.";
  },
  function serverLayers({ file, target }) {
    const [from, to] = [file, target ?? file].map((path) => SERVER_LAYERS.indexOf(posix.dirname(path)));
    return to < from && `${SERVER_LAYERS[from]} may import only the folders below it.`;
  },
  function zod({ source, node }) {
    const takesZ =
      node.importKind === "value" && node.specifiers.some(({ imported }) => imported?.name === "z");
    return source === "zod" && takesZ && "Write `import * as z`. Otherwise every thread loads all of zod.";
  },
];

function create(context) {
  const file = relative(root, context.filename).replaceAll(sep, "/");
  const visit = (node) => {
    const source = node.source?.value;
    if (typeof source !== "string") return;
    const target = source.startsWith(".") ? posix.join(posix.dirname(file), source) : undefined;
    for (const check of CHECKS) {
      const message = check({ file, source, target, node });
      if (message) context.report({ node, message });
    }
  };
  return {
    "ImportDeclaration, ImportExpression, TSImportType, ExportAllDeclaration, ExportNamedDeclaration": visit,
  };
}

export default { meta: { name: "zmeika" }, rules: { imports: { create } } };
