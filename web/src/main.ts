// The student's page.

import { readAddress, writeAddress } from "./address.ts";
import { admission } from "./classroom.ts";
import { Platform } from "./scorm.ts";
import { type Home, Shell } from "./shell.ts";
import { element, Splash } from "./splash.ts";
import { BrowserStorage } from "./storage.ts";

const isServed = document.querySelector("meta[name=fewest-class]") !== null;

function ownPage(): Home {
  const admitted = isServed ? admission() : null;
  const storage = new BrowserStorage(admitted?.code);
  return {
    // It is asked first, when everything is new.
    readAll: () => storage.readNew(),
    readNew: () => storage.readNew(),
    write: (entries) => storage.write(entries),
    readAddress,
    writeAddress,
    connect: (onCommit) => (isServed ? undefined : Platform.connect(onCommit)),
    admission: admitted,
    name: () => undefined,
    isAside: () => false,
    languages: () => navigator.languages,
  };
}

/** On a live class's projector the room plays together. It takes no seat, and nothing is kept. */
function onProjector(): Home {
  const nothing = { readAll: () => ({}), readNew: () => ({}), write: () => true, writeAddress: () => {} };
  return { ...ownPage(), ...nothing, admission: null, name: () => window.name };
}

const splash = new Splash();
splash.startWith(() => {
  const engine = { module: element("engine").textContent, words: element("words").textContent };
  const course = element("course").textContent;
  const onFailure = (reason: string): void => splash.fail(reason);
  const isProjected = isServed && location.search === "?projector";
  document.documentElement.classList.toggle("projected", isProjected);
  new Shell({
    home: isProjected ? onProjector() : ownPage(),
    app: element("app"),
    live: element("live"),
    engine,
    course,
    onFailure,
  });
});
