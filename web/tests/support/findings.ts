import axe from "axe-core";
import type { Frame } from "playwright-core";

/** What axe-core calls serious or critical in this frame. The frames inside it are checked on their own. */
export async function seriousFindings(frame: Frame): Promise<string[]> {
  if (!(await frame.evaluate("'axe' in window"))) await frame.evaluate(axe.source);
  const run = "axe.run({ resultTypes: ['violations'], iframes: false })";
  const { violations } = await frame.evaluate<axe.AxeResults>(run);
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id} at ${nodes[0]?.html}`);
}
