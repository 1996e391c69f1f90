// A board that is drawn by clicking: choose a sign, and then the cells that are to have it.
import { make, say } from "../page.ts";
import { cellsOf, isShuffled, pictureOf, type Rows } from "./cells.ts";
import { button, type Field, idOf, row, signButton } from "./controls.ts";
import { isList, type Slot, textIn } from "./value.ts";

const [EMPTY, WALL, ANY] = [".", "#", "?"];
const MOST_CELLS = 64;
/** The brush that makes two cells change places. No sign has a space in it. */
const EXCHANGE = " ";

interface Tools {
  brush: string;
  /** The first of the two cells. */
  held: readonly [number, number] | undefined;
}

/** Every picture of the same puzzle. They must all have one size, and their walls in the same cells. */
function picturesOf({ owner }: Field): Slot[] {
  const slots = owner.shape.fields.flatMap(([key, shape]) => {
    const [slot, value] = [owner.slot.key(key), owner.slot.key(key).get()];
    if (shape.hints.widget === "grid") return [slot];
    return shape.item.hints.widget === "grid" && isList(value) ? value.items.map((_, at) => slot.item(value, at)) : [];
  });
  return slots.filter((slot) => cellsOf(slot.get()).length > 0);
}

function changeAll(field: Field, change: (rows: Rows, isOwn: boolean) => void): void {
  for (const slot of picturesOf(field)) {
    const [rows, before] = [cellsOf(slot.get()), cellsOf(slot.get())];
    change(rows, slot.path === field.slot.path);
    if (pictureOf(rows) !== pictureOf(before)) slot.set(pictureOf(rows));
  }
  field.host.redraw();
}

function paint(field: Field, painted: readonly (readonly [number, number, string])[]): void {
  changeAll(field, (rows, isOwn) => {
    for (const [y, x, sign] of painted) {
      const cells = rows[y];
      if (cells?.[x] === undefined) continue;
      if (isOwn || sign === WALL) cells[x] = sign;
      else if (cells[x] === WALL) cells[x] = EMPTY;
    }
  });
}

function board(field: Field, rows: Rows, tools: Tools): HTMLElement {
  const names = new Map(field.shape.hints.valueTitles);
  const press = (y: number, x: number, sign: string): void => {
    const { brush, held } = tools;
    tools.held = brush === EXCHANGE && !held ? [y, x] : undefined;
    if (brush !== EXCHANGE) paint(field, [[y, x, brush]]);
    else if (!held) field.host.redraw();
    else {
      paint(field, [
        [y, x, rows[held[0]]?.[held[1]] ?? EMPTY],
        [...held, sign],
      ]);
    }
  };
  const cell = (sign: string, x: number, y: number): HTMLElement => {
    const made = button(idOf(field.slot, `${y}-${x}`), "cell", sign, () => press(y, x, sign));
    made.ariaLabel = say("cell", { row: y + 1, column: x + 1, sign: names.get(sign) ?? sign });
    made.ariaPressed = String(tools.held?.[0] === y && tools.held[1] === x);
    made.dataset.sign = sign;
    return made;
  };
  const lines = rows.map((cells, y) => make("div", {}, ...cells.map((sign, x) => cell(sign, x, y))));
  return make("div", { className: "cells" }, ...lines);
}

function palette(field: Field, tools: Tools): HTMLElement {
  const { host, slot, shape } = field;
  const named = [[EXCHANGE, say("exchange")] as const, ...(shape.hints.valueTitles ?? [])];
  const used = [...picturesOf(field).flatMap((picture) => cellsOf(picture.get()).flat()), tools.brush];
  const pieces = [...new Set(used)].filter((sign) => sign !== ANY && named.every(([known]) => known !== sign));
  pieces.sort((one, other) => one.localeCompare(other, undefined, { numeric: true }));
  const brushes = [...named, ...pieces.map((sign) => [sign, sign] as const)].map(([sign, name]) => {
    const made = button(idOf(slot, `brush-${sign.trim()}`), "brush", name, () => {
      Object.assign(tools, { brush: sign, held: undefined });
      host.redraw();
    });
    return Object.assign(made, { ariaPressed: String(sign === tools.brush) });
  });
  const name = say("newPiece");
  const fresh = make("input", { id: idOf(slot, "new"), placeholder: name, ariaLabel: name, autocomplete: "off" });
  // It takes effect at once, since the click that leaves this field may well be on a cell.
  fresh.oninput = () => {
    tools.brush = fresh.value.replace(/[\s,/]/g, "") || EXCHANGE;
    for (const brush of brushes) brush.ariaPressed = "false";
  };
  return make("div", { className: "palette" }, ...brushes, fresh);
}

function sizes(field: Field, rows: Rows): HTMLElement {
  const isTriangle = textIn(field.owner.slot.get(), "shape").toLowerCase() === "triangle";
  const [cells, width] = [rows.flat().length, rows.at(-1)?.length ?? 0];
  const stepper = (name: string, count: number, added: number, resize: (rows: Rows, grows: boolean) => void): Node => {
    const step = (grows: boolean): HTMLElement => {
      const label = say(grows ? "oneMore" : "oneFewer", { what: say(name) });
      const made = signButton(idOf(field.slot, `${name}-${grows ? "more" : "fewer"}`), grows ? "+" : "−", label, () =>
        changeAll(field, (each) => resize(each, grows)),
      );
      return Object.assign(made, { disabled: grows ? cells + added > MOST_CELLS : count === 1 });
    };
    return make("span", { className: "stepper" }, say(name), step(false), make("b", {}, String(count)), step(true));
  };
  const nextRow = isTriangle ? rows.length + 1 : width;
  const ofRows = stepper("rows", rows.length, nextRow, (each, grows) =>
    grows ? each.push(Array(nextRow).fill(EMPTY)) : each.pop(),
  );
  const ofColumns = stepper("columns", width, rows.length, (each, grows) => {
    for (const cells of each) cells.splice(grows ? cells.length : -1, 1, ...(grows ? [EMPTY] : []));
  });
  return row(ofRows, isTriangle ? "" : ofColumns);
}

/** Cuts or fills out the rows, once the teacher has chosen another shape. */
function reshape(field: Field): void {
  const isTriangle = textIn(field.owner.slot.get(), "shape").toLowerCase() === "triangle";
  const state = field.host.memory(`${field.owner.slot.path}/:shape`, () => ({ isTriangle }));
  if (state.isTriangle === isTriangle) return;
  state.isTriangle = isTriangle;
  for (const slot of picturesOf(field)) {
    const rows = cellsOf(slot.get());
    const length = (y: number): number => (isTriangle ? y + 1 : Math.max(...rows.map((cells) => cells.length)));
    slot.set(pictureOf(rows.map((cells, y) => Array.from({ length: length(y) }, (_, x) => cells[x] ?? EMPTY))));
  }
}

export function grid(field: Field): HTMLElement | undefined {
  const { host, slot } = field;
  if (isShuffled(slot.get())) return undefined;
  reshape(field);
  const [rows, first] = [cellsOf(slot.get()), picturesOf(field)[0]];
  if (rows.length === 0) {
    return button(idOf(slot, "draw"), "plain", say("draw"), () => {
      slot.set(first ? pictureOf(cellsOf(first.get())) : pictureOf(Array(3).fill(Array(3).fill(EMPTY))));
      host.redraw(slot.path);
    });
  }
  const tools = host.memory<Tools>(`${slot.path}/:tools`, () => ({ brush: EXCHANGE, held: undefined }));
  const resizing = first?.path === slot.path ? sizes(field, rows) : "";
  return make(
    "div",
    { className: "drawing" },
    make("small", {}, say("gridHint")),
    palette(field, tools),
    board(field, rows, tools),
    resizing,
  );
}
