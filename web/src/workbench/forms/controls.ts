// The plain controls that every form is made of.
import { make, say } from "../page.ts";
import type { Shape } from "./shape.ts";
import { isList, type Slot, textOf, type Value } from "./value.ts";

const YES = /^(yes|true|on|y|да)$/i;

/** The form that a control is in. */
export interface Host {
  /** The id and the name of each other step. */
  readonly otherSteps: readonly (readonly [string, string])[];
  /** The address of one of the course's pictures, if it has this one. */
  picture(file: string): string | undefined;
  /** Puts the values into the text, and leaves the controls as they are. */
  write(): void;
  /** The same, and then makes the controls anew. The focus stays, or goes to the first control under this path. */
  redraw(focus?: string): void;
  /** What a control needs to keep from one drawing to the next, for as long as the form shows this step. */
  memory<Kept>(path: string, first: () => Kept): Kept;
}

export interface Field {
  readonly host: Host;
  readonly slot: Slot;
  readonly shape: Shape;
  /** What its control is called. */
  readonly title: string;
  /** The entries that it is one of, and their shape. */
  readonly owner: Pick<Field, "slot" | "shape">;
}

/** An id that a control has again when it is made anew. */
export function idOf({ path }: Slot, part = ""): string {
  return `form:${path}${part === "" ? "" : `/:${part}`}`;
}

export function button(id: string, className: string, label: string, onclick: () => void): HTMLButtonElement {
  return make("button", { type: "button", id, className, onclick }, label);
}

/** One that shows only a sign. */
export function signButton(id: string, sign: string, name: string, onclick: () => void): HTMLButtonElement {
  return Object.assign(button(id, "sign", sign, onclick), { ariaLabel: name, title: name });
}

export function select(
  id: string,
  options: readonly (readonly [string, string])[],
  chosen: string,
  onChoice: (value: string) => void,
): HTMLSelectElement {
  const all = options.some(([value]) => value === chosen) ? options : [...options, [chosen, chosen] as const];
  const control = make(
    "select",
    { id },
    ...all.map(([value, name]) => new Option(name, value, false, value === chosen)),
  );
  control.onchange = () => onChoice(control.value);
  return control;
}

/** Choosing what is usual takes the key out, unless the lesson spells it out already. */
function choose({ host, slot, shape }: Field, value: string): void {
  const isSpeltOut = host.memory(`${slot.path}/:spelt`, () => slot.get() !== undefined);
  slot.set(value === "" || (value === shape.usual && !isSpeltOut) ? undefined : value);
  host.redraw();
}

function wordIn({ slot, shape }: Field): string {
  const word = textOf(slot.get()).toLowerCase() || (shape.usual ?? "");
  if (!shape.isFlag || word === "" || shape.options.some(([value]) => value === word)) return word;
  return YES.test(word) ? "yes" : "no";
}

export function tickBox(field: Field): HTMLInputElement {
  const box = make("input", { type: "checkbox", id: idOf(field.slot), checked: wordIn(field) === "yes" });
  box.onchange = () => choose(field, box.checked ? "yes" : "no");
  return box;
}

export function picker(field: Field): HTMLElement {
  const { host, slot, shape } = field;
  const isStep = shape.hints.widget === "step";
  const own = shape.options.map(
    ([value, name]) => [value, shape.isFlag && name === value ? say(value) : name] as const,
  );
  const unset = shape.usual === undefined ? [["", "—"] as const] : [];
  const chosen = isStep ? textOf(slot.get()) : wordIn(field);
  return select(idOf(slot), [...unset, ...(isStep ? host.otherSteps : own)], chosen, (value) => choose(field, value));
}

function typedValue(typed: string, shape: Shape, isInLine: boolean): Value | undefined {
  const { unit } = shape.hints;
  if (typed === "") return undefined;
  if (unit && /^[\d.,]+$/.test(typed)) return typed + unit;
  if (!isInLine) return typed;
  const items = typed.replace(/^\[|\]$/g, "").split(/[,;]/);
  if (items.length === 1 && shape.takesText) return items[0] || undefined;
  return { items: items.map((item) => item.trim() || undefined) };
}

/** With `isInLine`, it takes a list with commas between the items. */
export function textBox({ host, slot, shape, title }: Field, isInLine = false): HTMLElement {
  const written = slot.get();
  const value = isList(written) ? written.items.filter(Boolean).join(", ") : textOf(written);
  const own = { id: idOf(slot), value, ariaLabel: title, placeholder: shape.usual ?? "", autocomplete: "off" } as const;
  const { widget = "" } = shape.hints;
  const isLong = ["prose", "sentence"].includes(widget) || value.includes("\n");
  // Its rows are for a browser that can't fit it to its text.
  const rows = Math.min(8, value.split("\n").length + Math.floor(value.length / 40) + (widget === "prose" ? 2 : 0));
  const box = isLong ? make("textarea", { ...own, rows, className: `is-${widget}` }) : make("input", own);
  box.oninput = () => {
    slot.set(typedValue(box.value.trim(), shape, isInLine));
    host.write();
  };
  return suggesting(box, shape.options);
}

/** The box still takes anything that is typed. */
export function suggesting(box: HTMLElement, options: readonly (readonly [string, string])[]): HTMLElement {
  if (options.length === 0) return box;
  const id = `${box.id}:options`;
  box.setAttribute("list", id);
  const list = make("datalist", { id }, ...options.map(([value, name]) => new Option(name, value)));
  return make("span", { className: `suggested ${box.className}` }, box, list);
}

export function row(...parts: (Node | string)[]): HTMLElement {
  const made = make("div", { className: "row" }, ...parts);
  made.classList.toggle("tall", made.querySelector(".fields, .drawing") !== null);
  return made;
}

export function removeButton({ host, slot, title }: Field, index: number, remove: () => void): HTMLElement {
  return signButton(idOf(slot, `remove-${index}`), "×", `${say("remove")}: ${title} ${index + 1}`, () => {
    remove();
    host.redraw(`${slot.path}/:add`);
  });
}

/** `add` gives the index of the new row. */
export function addButton({ host, slot, title }: Field, add: () => number): HTMLElement {
  const made = button(idOf(slot, "add"), "link add", `+ ${say("add")}`, () => host.redraw(`${slot.path}/${add()}`));
  return Object.assign(made, { ariaLabel: `${say("add")}: ${title}` });
}
