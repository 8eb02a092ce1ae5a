import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import tseslint from "typescript-eslint";

/** Imports point down this table; see docs/architecture.md. */
const MAY_IMPORT = {
  "apps/cli": [
    "server",
    "server.limits",
    "server.location",
    "server.transfer",
    "bot",
    "terminal",
    "brains",
    "brains.review",
    "client",
    "competition",
    "rules",
  ],
  "apps/server": ["rules", "protocol", "brains", "competition", "competition.csv", "competition.ratings"],
  "apps/web": ["runner", "client", "competition", "competition.csv", "rules", "brains", "brains.review"],
  "apps/terminal": ["client", "competition", "rules", "brains"],
  "apps/bot": ["runner", "client", "competition", "competition.csv", "brains", "rules"],
  loadtest: [
    "testkit",
    "testkit.browser",
    "testkit.staging",
    "server.measuring",
    "client",
    "protocol",
    "brains",
    "rules",
  ],
  training: ["testkit", "bot.measuring", "competition", "brains", "brains.fitting", "brains.review", "rules"],
  "packages/testkit": ["server", "client", "protocol", "rules"],
  "packages/runner": ["client", "competition", "brains", "rules"],
  "packages/client": ["protocol", "rules"],
  "packages/protocol": ["competition", "rules"],
  "packages/brains": ["rules"],
  "packages/competition": ["rules"],
  "packages/rules": [],
};

const importDirection = Object.entries(MAY_IMPORT).map(([folder, allowed]) => {
  const otherWorkspace = `^@zmeika.(?!(${allowed.join("|")})$)`;
  const pathIntoWorkspace = "^[.].*\\b(apps|packages|src)\\b";
  return {
    files: [`${folder}/src/**`],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: `:matches(ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration)[source.value=/${otherWorkspace}|${pathIntoWorkspace}/]`,
          message: `${folder} may import these workspaces, by name: ${allowed.join(", ") || "none"}.`,
        },
        {
          selector:
            'ImportDeclaration[source.value="zod"][importKind="value"] > ImportSpecifier[imported.name="z"]',
          message: "Write `import * as z`. Otherwise every thread loads all of zod.",
        },
      ],
    },
  };
});

/** Only a mode's own folders, the registries and the places that put an app together may reach into a mode. */
const modesApart = {
  files: ["apps/{web,terminal,bot}/src/**", "packages/{client,protocol}/src/**"],
  ignores: [
    "**/{match,world}/**",
    "**/{index,modes}.ts",
    "**/src/main.tsx",
    "**/play-online.ts",
    // These features are built on matches.
    "**/features/{daily,local,records}/**",
    "**/features/add-ons.ts",
  ],
  rules: {
    "no-restricted-imports": [
      "error",
      {
        patterns: [{ regex: "/(match|world)/", message: "Shared code reaches a mode through its registry." }],
      },
    ],
  },
};

const SERVER = "apps/server/src";
const FEATURES = Array.from(
  readFileSync(new URL(`${SERVER}/server.ts`, import.meta.url), "utf8").matchAll(/^ {2}(\w+), \/\//gm),
  ([, name]) => `features/${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`,
);
const PLATFORM = [
  "rooms",
  "directory",
  "checkpoints",
  "records",
  "code",
  "players",
  "bots",
  "store",
  "net",
  "cluster",
  "operations",
  "colyseus",
];

/** In the server, imports point down this list, also those of types. See docs/architecture.md. */
const SERVER_LAYERS = [
  ...FEATURES,
  "modes/match",
  "modes/world",
  "platform",
  ...PLATFORM.map((name) => `platform/${name}`),
];

for (const name of readdirSync(new URL(`${SERVER}/features`, import.meta.url)))
  if (!FEATURES.includes(`features/${name}`)) throw new Error(`List ${name} in server.ts, with a comment.`);

const serverDirection = SERVER_LAYERS.map((folder, layer) => {
  const below = SERVER_LAYERS.slice(layer + 1).map((other) => `${posix.relative(folder, other)}/[^/]+$`);
  const message = `${folder} may import only the folders below it.`;
  return {
    files: [`${SERVER}/${folder}/*.ts`],
    rules: {
      // The rule below does not see a type that is written as import("file").Type.
      "@typescript-eslint/consistent-type-imports": "error",
      "no-restricted-imports": [
        "error",
        { patterns: [{ regex: `^(?=[.][.]/)(?!${below.join("|") || "$"})`, message }] },
      ],
    },
  };
});

export default defineConfig(
  { ignores: ["dist/", "screenshots/"] },
  js.configs.recommended,
  { files: ["**/*.{js,cjs,mjs}"], languageOptions: { globals: globals.node } },
  { files: ["**/*.{ts,tsx}"], extends: [tseslint.configs.strict] },
  {
    files: ["**/src/**/*.{ts,tsx}"],
    extends: [tseslint.configs.strictTypeChecked, tseslint.configs.stylisticTypeChecked],
    languageOptions: {
      // The project service would build more programs, which overlap, and take a third longer.
      parserOptions: { project: ["tsconfig.json", "apps/web/tsconfig.json", "tsconfig.tools.json"] },
    },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/switch-exhaustiveness-check": "error",
      eqeqeq: "error",
    },
  },
  ...importDirection,
  modesApart,
  ...serverDirection,
  {
    files: ["packages/rules/src/**"],
    rules: {
      "no-restricted-globals": ["error", { name: "Date", message: "The rules have no clock." }],
      "no-restricted-properties": [
        "error",
        { object: "Math", property: "random", message: "Randomness comes from the placer." },
      ],
    },
  },
);
