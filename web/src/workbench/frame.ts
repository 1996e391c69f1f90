// The student's page inside the preview's frame. It keeps its work in memory, apart from any real student's.

import type { Entries } from "../protocol.ts";
import { type Home, Shell } from "../shell.ts";
import { element } from "../splash.ts";
import type { FrameHost, Showing } from "./protocol.ts";

let shown: Showing;
let address = "";
let shell: Shell | undefined;
let kept: Entries = {};
/** What merely opening the page stored. It is kept only if the teacher plays, or else every key would add a sitting. */
let opening: Entries | undefined;

function inMemory(host: FrameHost): Home {
  return {
    readAll() {
      opening = undefined;
      return kept;
    },
    readNew: () => ({}),
    write(entries) {
      if (opening) Object.assign(kept, Object.assign(opening, entries));
      else opening = entries;
      return true;
    },
    readAddress: () => address,
    writeAddress: (reached) => host.onAddress(reached),
    connect: () => undefined,
    admission: null,
    name: () => shown.name,
    isAside: () => !document.hasFocus(),
    languages: () => [shown.lang],
  };
}

window.showCourse = (showing, host) => {
  if (showing.isAfresh) [kept, opening] = [{}, undefined];
  [shown, address] = [showing, showing.address];
  const { course } = showing;
  const parts = { app: element("app"), live: element("live"), engine: host.engine, course };
  if (shell) shell.restart(course);
  else shell = new Shell({ ...parts, home: inMemory(host), onFailure: () => host.onFailure() });
};

// The page's buttons and boards take no focus when pressed, so the keys would still go to the editor.
addEventListener("pointerdown", () => window.focus());
