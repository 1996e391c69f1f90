// A form from the schema: a control for each key, chosen by what its value may be.
import { make, say } from "../page.ts";
import { choices, keysInChoices } from "./choices.ts";
import {
  addButton,
  button,
  type Field,
  idOf,
  picker,
  removeButton,
  row,
  signButton,
  suggesting,
  textBox,
  tickBox,
} from "./controls.ts";
import { grid } from "./grid.ts";
import { roadMap } from "./map.ts";
import type { Shape } from "./shape.ts";
import { type Entry, entriesOf, entryIn, filledIn, isEntries, itemsOf, MERGE, type Value } from "./value.ts";

/** A lesson may have thousands of variants. */
const MOST_ROWS = 40;
/** Each gives nothing for a value that it can't draw, which then gets the plain control. */
const WIDGETS: Record<string, (field: Field) => HTMLElement | undefined> = { choices, grid, map: roadMap };

/** What a step sets: a puzzle, a question, either, or nothing but a page. */
export function taskOf(step: Value | undefined, shape: Shape): string {
  return shape.fields.find(([key, { hints }]) => hints.task && entryIn(step, key))?.[1].hints.task ?? "page";
}

/** Whether there is any use in offering a key that the value doesn't have. */
function isOffered({ slot, shape }: Field, key: string, { hints }: Shape): boolean {
  const [value, task] = [slot.get(), taskOf(slot.get(), shape)];
  const present = entriesOf(value).flatMap((entry) => (entry.value === undefined ? [] : entry.key.toLowerCase()));
  const fitsTask = !hints.on || task === "any" || hints.on.includes(task);
  const hasCompanion = !hints.with || present.includes(hints.with);
  return !hints.task && fitsTask && hasCompanion && !present.some((other) => shape.areRivals(key, other));
}

/** The fields of one map. Keys that it can't have are pointed out, unless they may be another program's. */
export function group(field: Field, hasForeignKeys = false): HTMLElement {
  const { host, slot, shape } = field;
  const [fields, shown, more] = [shape.fields, [] as HTMLElement[], [] as HTMLElement[]];
  const [keys, inChoices] = [fields.map(([key]) => key), keysInChoices(field)];
  // Taken once, so that no field jumps away when it is filled in or emptied.
  const hadValue = host.memory(`${slot.path}/:keys`, () => keys.filter((key) => entryIn(slot.get(), key)));
  const main = shape.hints.main ?? shape.hints.order ?? keys;
  for (const [index, [key, own]] of fields.entries()) {
    const inner = {
      host,
      slot: slot.key(key, keys.slice(0, index)),
      shape: own,
      title: own.title ?? key,
      owner: field,
    };
    const value = inner.slot.get();
    if (own.hints.widget === "none" || inChoices.includes(key)) continue;
    if (value === undefined && !isOffered(field, key, own)) continue;
    if (own.hints.task && isEntries(value)) value.isKept = true;
    // Nearly every step has an id, and few teachers need to see it.
    const isShown = main.includes(key) || (hadValue.includes(key) && key !== "id");
    (isShown ? shown : more).push(labelled(inner));
  }
  const others = entriesOf(slot.get()).filter(({ key }) => key !== MERGE && !keys.includes(key.toLowerCase()));
  const strays = shape.named || hasForeignKeys ? [] : others.map((entry) => stray(field, entry));
  const named = shape.named ? [namedRows(field, others, shape.named)] : [];
  const className = fields.length > 0 ? "fields nested" : "fields";
  const made = make("div", { className }, ...strays, ...named, ...shown, ...folded(field, more));
  const companions = (): string[] =>
    fields.flatMap(([key, own]) => (own.hints.with && isOffered(field, key, own) ? key : []));
  const offered = companions();
  // A key that has just been filled in may need another beside it.
  made.addEventListener("input", () => {
    if (made.isConnected && companions().some((key) => !offered.includes(key))) host.redraw();
  });
  return made;
}

function folded({ host, slot }: Field, fields: readonly HTMLElement[]): HTMLElement[] {
  const state = host.memory(`${slot.path}/:more`, () => ({ isOpen: false }));
  const summary = make("summary", { id: idOf(slot, "more") }, say("more"));
  const details = make("details", { open: state.isOpen }, summary, make("div", { className: "fields" }, ...fields));
  details.ontoggle = () => {
    state.isOpen = details.open;
  };
  return fields.length > 0 ? [details] : [];
}

function stray({ host, slot }: Field, entry: Entry): HTMLElement {
  const remove = button(idOf(slot.entry(entry), "stray"), "link", say("remove"), () => {
    slot.entries().splice(slot.entries().indexOf(entry), 1);
    host.redraw("");
  });
  const note = row(make("span", {}, say("stray", { key: entry.key })), remove);
  return troubled(make("div", { className: "stray" }, note), `${slot.path}/${entry.key.toLowerCase()}`);
}

/** Gives it a place for the problems at this path. */
export function troubled(holder: HTMLElement, path: string): HTMLElement {
  const place = make("div", { className: "troubles" });
  place.dataset.path = path;
  holder.append(place);
  return holder;
}

function labelled(field: Field): HTMLElement {
  const { slot, shape, title } = field;
  const about = make("small", { id: idOf(slot, "about") }, shape.hints.task ? "" : shape.about);
  const isTick = shape.isFlag && shape.usual !== undefined && !shape.hints.valueTitles;
  const made = isTick ? tickBox(field) : control(field);
  if (!made.matches("input, textarea, select, .suggested")) {
    const className = shape.hints.task ? "entry task" : "entry";
    const whole = troubled(make("fieldset", { className }, make("legend", {}, title), about), slot.path);
    whole.append(made);
    return whole;
  }
  made.setAttribute("aria-describedby", about.id);
  const label = make("label", { htmlFor: idOf(slot) }, title);
  const parts = isTick ? [make("div", { className: "tick" }, made, label)] : [label, made];
  return troubled(make("div", { className: "entry" }, ...parts, about), slot.path);
}

function control(field: Field, isInRow = false): HTMLElement {
  const { slot, shape } = field;
  const value = slot.get();
  const isGroups = shape.takesList && shape.item.prefersEntries;
  if (isGroups) return listRows(field);
  const hasEntries = value === undefined || value === "" ? shape.prefersEntries : isEntries(value);
  const made = hasEntries ? group(field) : (WIDGETS[shape.hints.widget ?? ""]?.(field) ?? plain(field));
  const isEither = shape.takesEntries && (shape.takesText || shape.takesList) && !(hasEntries && shape.prefersEntries);
  // Each of a list's lines has its own other way.
  if (!isEither || shape.hints.widget === "map" || (shape.hints.widget === "lines" && !hasEntries)) return made;
  return make("div", { className: isInRow ? "either row" : "either" }, made, otherWay(field, hasEntries, isInRow));
}

function plain(field: Field): HTMLElement {
  const { slot, shape } = field;
  const { widget } = shape.hints;
  if (shape.isClosed || widget === "step") return Object.assign(picker(field), { ariaLabel: field.title });
  const isDeep = itemsOf(slot.get()).some((item) => typeof item !== "string" || /[,;]/.test(item));
  const hasRows = widget === "lines" || !shape.takesText || (isDeep && typeof slot.get() !== "string");
  return shape.takesList && hasRows ? listRows(field) : textBox(field, shape.takesList);
}

/** Turns plain values into named ones, or back, with what they hold. */
function otherWay({ host, slot, shape }: Field, hasEntries: boolean, isInRow: boolean): HTMLElement {
  const areKeys = shape.named?.takesText === false;
  const turn = (): void => {
    const value = shape.hints.widget === "grid" ? undefined : filledIn(slot.get());
    if (hasEntries) {
      const items = entriesOf(slot.get()).flatMap((entry) => (areKeys ? entry.key : entry.value) || []);
      const plain = shape.takesList ? { items } : items[0];
      slot.set(items.length > 0 && shape.hints.widget !== "grid" ? plain : undefined);
    } else if (!shape.named) {
      slot.set({ entries: [{ key: shape.fields[0]?.[0] ?? "", value }] });
    } else {
      const entryOf = (item: Value): Entry[] => {
        if (isEntries(item)) return item.entries;
        return [areKeys ? { key: String(item), value: "" } : { key: "", value: item }];
      };
      slot.set({ entries: value === undefined ? [{ key: "", value }] : itemsOf(value).flatMap(entryOf) });
    }
    host.redraw(slot.path);
  };
  const [id, name] = [idOf(slot, "way"), say(hasEntries ? "asPlain" : shape.named ? "asNames" : "more")];
  return isInRow ? signButton(id, "⋯", name, turn) : button(id, "link way", name, turn);
}

function listRows(field: Field): HTMLElement {
  const { slot, shape, title } = field;
  const list = slot.list(shape.hints.splits);
  if (list.items.length === 0 && shape.hints.widget === "lines") list.items.push(undefined);
  const rows = list.items.slice(0, MOST_ROWS).map((_, index) => {
    const inner = { ...field, slot: slot.item(list, index), shape: shape.item, title: `${title} ${index + 1}` };
    const remove = removeButton(field, index, () => {
      if (list.items.length > 1) list.items.splice(index, 1);
      else slot.set(undefined);
    });
    return row(control(inner, true), remove);
  });
  // A variant is most like the one before it, and a blank one could not be told what to be.
  const next = (): Value | undefined => (shape.hints.task ? filledIn(list.items.at(-1)) : undefined);
  const rest = list.items.length - rows.length;
  const last =
    rest > 0
      ? make("small", {}, say("moreRows", { count: rest }))
      : addButton(field, () => list.items.push(next()) - 1);
  return make("div", { className: "rows" }, ...rows, last);
}

function namedRows(field: Field, entries: readonly Entry[], named: Shape): HTMLElement {
  const { host, slot, shape } = field;
  const { keyTitle = say("name"), valueTitle = say("value"), keyTitles = [], unit } = shape.hints;
  const rows = entries.map((entry, index) => {
    const own = slot.entry(Object.assign(entry, { isKept: true }));
    const name = make("input", { id: idOf(own, "key"), className: "key", value: entry.key, autocomplete: "off" });
    name.ariaLabel = `${keyTitle} ${index + 1}`;
    if (keyTitles.length > 0) name.placeholder = keyTitles.map(([key]) => key).join(", ");
    name.oninput = () => {
      entry.key = name.value.trim();
      host.write();
    };
    const inner = { ...field, slot: own, shape: named, title: `${valueTitle} ${index + 1}` };
    if (unit) Object.assign(named.hints, { unit });
    const remove = removeButton(field, index, () => drop(entry));
    const made = row(suggesting(name, keyTitles), control(inner, true), remove);
    made.classList.add("keyed");
    made.classList.toggle("wrapped", keyTitles.length > 0);
    return made;
  });
  const drop = (entry: Entry): void => {
    slot.entries().splice(slot.entries().indexOf(entry), 1);
    if (slot.entries().length === 0) slot.set(undefined);
  };
  const titles = [keyTitle, valueTitle].map((title, index) => make("small", { className: index ? "" : "key" }, title));
  const add = addButton(field, () => slot.entries().push({ key: "", value: undefined }) - 1);
  return make(
    "div",
    { className: "rows" },
    ...(rows.length > 0 && named.takesText && keyTitles.length === 0 ? [row(...titles)] : []),
    ...rows,
    add,
  );
}
