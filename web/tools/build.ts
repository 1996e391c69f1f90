// Rebuilds assets/page: the engines, the scripts and styles, and the list of all that they were built from.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { buildEngines, buildQuickEngine } from "./engines.ts";
import { INPUTS, listInputs, staleParts } from "./inputs.ts";
import { ASSETS, type Built } from "./paths.ts";
import { buildScripts } from "./scripts.ts";

function write(built: Built): void {
  mkdirSync(ASSETS, { recursive: true });
  for (const [name, bytes] of built) {
    writeFileSync(join(ASSETS, name), bytes);
    console.log(`assets/page/${name}: ${bytes.length} bytes`);
  }
}

const flag = { type: "boolean" } as const;
const { values: options } = parseArgs({ options: { quick: flag, scripts: flag, check: flag } });

if (options.check) {
  const stale = staleParts();
  if (stale.length > 0) {
    console.error(`assets/page is stale. Run web/run build, and commit it. These differ:\n  ${stale.join("\n  ")}`);
    process.exitCode = 1;
  }
} else if (options.scripts) {
  write(buildScripts());
} else {
  const isBuilt = (line: string): boolean => line.startsWith("assets/page/");
  // As they were before the build, so that an edit during it shows as stale.
  const sources = listInputs().filter((line) => !isBuilt(line));
  write(options.quick ? buildQuickEngine() : buildEngines());
  write(buildScripts());
  const lines = [`profile ${options.quick ? "engine-quick" : "engine"}`, ...sources, ...listInputs().filter(isBuilt)];
  writeFileSync(join(ASSETS, INPUTS), `${lines.join("\n")}\n`);
}
