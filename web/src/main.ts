// The student's page.

import { readAddress, writeAddress } from "./address.ts";
import { Platform } from "./scorm.ts";
import { type Home, Shell } from "./shell.ts";
import { element, Splash } from "./splash.ts";
import { BrowserStorage } from "./storage.ts";

function ownPage(): Home {
  const storage = new BrowserStorage();
  return {
    // It is asked first, when everything is new.
    readAll: () => storage.readNew(),
    readNew: () => storage.readNew(),
    write: (entries) => storage.write(entries),
    readAddress,
    writeAddress,
    connect: (onCommit) => Platform.connect(onCommit),
    name: () => undefined,
    isAside: () => false,
    languages: () => navigator.languages,
  };
}

const splash = new Splash();
splash.startWith(() => {
  const engine = { module: element("engine").textContent, words: element("words").textContent };
  const course = element("course").textContent;
  const onFailure = (reason: string): void => splash.fail(reason);
  new Shell({ home: ownPage(), app: element("app"), live: element("live"), engine, course, onFailure });
});
