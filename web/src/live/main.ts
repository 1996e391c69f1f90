// The teacher's page of a live class. The server draws it; see src/faces/live/view/mod.rs for what its markup asks.
import { element } from "../splash.ts";
import { busily, complain, showFrame, tell } from "../workbench/page.ts";
import type { MarkFile, Part } from "../workbench/protocol.ts";
import { submit } from "./forms.ts";
import { Marks } from "./marks.ts";
import { ask, askInTurn, upload } from "./server.ts";
import { addressOf, LiveWindow } from "./window.ts";

const ARROWS: Record<string, string> = {
  ArrowLeft: "earlier",
  ArrowRight: "later",
  PageUp: "earlier",
  PageDown: "later",
};

async function takeHandIns(files: Iterable<File>): Promise<void> {
  tell("", await askInTurn("take", await Promise.all(Array.from(files, upload))));
}

function listenToButtons(shown: LiveWindow, marks: Marks): void {
  const errands: Record<string, (what: string, button: HTMLElement) => unknown> = {
    grade: () => marks.grade(),
    part: (part) => marks.results.showPart(part as Part),
    question: (number) => marks.results.showQuestion(Number(number)),
    download: (what) => marks.results.download(what as MarkFile),
    reopen: (code) =>
      askInTurn("reopen", code).then(() => shown.change({ view: "class", lesson: "", step: "", slide: "code" })),
    window() {
      if (window.open(addressOf(shown.look), "fewest-projector", "popup")) shown.change({ view: "class", step: "" });
    },
    "tick-all"(_, button) {
      for (const box of button.parentElement?.querySelectorAll("input") ?? []) box.checked = true;
    },
  };
  addEventListener("click", ({ target, detail }) => {
    const button = (target as Element).closest<HTMLElement>("[data-order], [data-look], [data-do]");
    if (!button) return;
    const { order, look, do: errand = "", what = "" } = button.dataset;
    // The second half of a double click would undo the first, or land on the next student's row.
    if (order && detail < 2) void busily(() => askInTurn("order", JSON.parse(order)));
    if (look) shown.change(JSON.parse(look));
    void busily(() => errands[errand]?.(what, button));
  });
  addEventListener("keydown", ({ key, target }) => {
    if (!(target instanceof HTMLSelectElement)) document.getElementById(ARROWS[key] ?? "")?.click();
  });
}

function listenToFields(shown: LiveWindow): void {
  addEventListener("change", ({ target }) => {
    if (target instanceof HTMLSelectElement && target.dataset.sets) {
      shown.change({ [target.dataset.sets]: JSON.parse(target.value), moves: 0 });
    } else if (target instanceof HTMLInputElement && target.id === "hand-ins") {
      const files = [...(target.files ?? [])];
      target.value = "";
      void busily(() => takeHandIns(files));
    } else if (target instanceof HTMLInputElement && target.name === "files") {
      (target.form?.elements.namedItem("lesson") as HTMLSelectElement).value = "files";
    }
  });
  addEventListener("submit", (event) => {
    const form = event.target as HTMLFormElement;
    if (!form.dataset.form) return;
    event.preventDefault();
    if (form.inert) return;
    form.inert = true;
    void busily(() => submit(form, shown)).then(() => form.removeAttribute("inert"));
  });
  // Esc closes a dialog without any button.
  const onClose = ({ target }: Event): void => {
    if (target instanceof Element && target.id === "dialog") shown.change({ dialog: null });
  };
  addEventListener("close", onClose, { capture: true });
}

function listenToDrops(): void {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length > 0) void busily(() => takeHandIns(files));
  });
}

async function start(): Promise<void> {
  showFrame(await ask("frame", null));
  const [shown, marks] = [new LiveWindow(), new Marks()];
  listenToButtons(shown, marks);
  listenToFields(shown);
  listenToDrops();
  await shown.follow(({ worked }) => {
    const [pane, isWanted] = [element("marks"), shown.look.view === "marks"];
    if (isWanted && pane.hidden) void busily(() => marks.grade());
    pane.hidden = !isWanted;
    marks.note(worked);
  });
}

start().catch(complain);
