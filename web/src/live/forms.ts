// What each of the page's forms asks of the server.
import type { LessonChoice, Opening } from "./protocol.generated.ts";
import { askInTurn, upload } from "./server.ts";
import type { LiveWindow } from "./window.ts";

function filesOf(fields: FormData, name: string): File[] {
  return fields.getAll(name).filter((file): file is File => file instanceof File && file.name !== "");
}

async function lessonOf(fields: FormData): Promise<LessonChoice> {
  const chosen = String(fields.get("lesson"));
  if (chosen === "files") return { files: await Promise.all(filesOf(fields, "files").map(upload)) };
  return chosen === "same" ? "same" : { builtIn: chosen.slice(1) || null };
}

async function openingOf(fields: FormData): Promise<Opening> {
  const [list] = await Promise.all(filesOf(fields, "list").map(upload));
  const columns = String(fields.get("columns"))
    .split(",")
    .map((column) => column.trim());
  return {
    lesson: await lessonOf(fields),
    list: list ? { ...list, columns: columns.filter((column) => column !== "") } : null,
    keepsList: fields.has("keeps-list"),
    isSameClass: fields.has("same-class"),
  };
}

export async function submit(form: HTMLFormElement, shown: LiveWindow): Promise<void> {
  const fields = new FormData(form);
  if (form.dataset.form === "open") {
    await askInTurn("open", await openingOf(fields));
    return shown.change({ view: "class", lesson: "", step: "", slide: "code" });
  }
  const rename = { seat: Number(form.dataset.seat), name: String(fields.get("name")) };
  await askInTurn("order", form.dataset.form === "hold" ? { hold: fields.getAll("step").map(String) } : { rename });
  shown.change({ dialog: null });
}
