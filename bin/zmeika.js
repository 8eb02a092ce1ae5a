#!/usr/bin/env node
import { existsSync } from "node:fs";

// A checkout has this script, which installs and builds what is missing. A packed copy is already built.
const setup = new URL("../scripts/setup.js", import.meta.url);
if (existsSync(setup)) await import(setup.href);

await import("../dist/main.js");
