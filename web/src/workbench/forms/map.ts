// A map that is drawn by clicking: a dot for a place, two places for a road.
import { make, say } from "../page.ts";
import { button, type Field, idOf, select } from "./controls.ts";
import { type Place, type Point, type Road, RoadMap, spellRoad } from "./road-map.ts";
import { entriesOf, isEntries, isList, textIn, textOf } from "./value.ts";

const LEAST_SIDES = { x: 5, y: 4 };
/** How far apart two roads between the same places bow, in cells. */
const BOW = 0.55;

interface State {
  readonly map: RoadMap;
  /** The corners of the lattice. It only ever grows, so that nothing moves from under the pointer. */
  readonly least: Point;
  readonly most: Point;
  chosen: Place | Road | undefined;
  isMoving: boolean;
}

function svg(tag: string, attributes: Record<string, string>, ...children: Node[]): SVGElement {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

class MapEditor {
  readonly #field: Field;
  readonly #state: State;

  constructor(field: Field, state: State) {
    this.#field = field;
    this.#state = state;
  }

  draw(): HTMLElement {
    const { map, least, most, chosen } = this.#state;
    this.#makeRoom();
    const [columns, rows] = [most.x - least.x + 1, most.y - least.y + 1];
    const spots = Array.from({ length: columns * rows }, (_, at) =>
      this.#spot({ x: least.x + (at % columns), y: least.y + Math.floor(at / columns) }),
    );
    const roads = map.roads.map((road, index) => this.#road(road, index));
    const viewBox = `${least.x - 0.5} ${least.y - 0.5} ${columns} ${rows}`;
    const lines = svg("svg", { viewBox, "aria-hidden": "true" }, ...this.#backdrop(), ...roads.map(({ line }) => line));
    const lattice = make("div", { className: "lattice" }, lines, ...spots, ...roads.map(({ handle }) => handle));
    Object.assign(lattice.style, { aspectRatio: `${columns} / ${rows}`, minWidth: `${columns * 1.9}rem` });
    lattice.classList.toggle("is-moving", this.#state.isMoving);
    const tools = chosen && ("name" in chosen ? this.#placeTools(chosen) : this.#roadTools(chosen));
    const advice = make("small", { role: "status" }, this.#advice());
    return make("div", { className: "drawing" }, make("div", { className: "scrolls" }, lattice), tools ?? "", advice);
  }

  #backdrop(): SVGElement[] {
    const { host, owner } = this.#field;
    const [href, { map }] = [host.picture(textIn(owner.slot.get(), "look")), this.#state];
    const [columns, rows] = [map.span("x"), map.span("y")];
    const corner = { x: String((columns[0] ?? 0) - 0.5), y: String((rows[0] ?? 0) - 0.5) };
    const size = { width: String(columns.length), height: String(rows.length), preserveAspectRatio: "none" };
    return href ? [svg("image", { href, ...corner, ...size })] : [];
  }

  #advice(): string {
    const { map, chosen, isMoving } = this.#state;
    if (chosen && "name" in chosen) return say(isMoving ? "mapMoving" : "mapFrom", { place: chosen.name });
    return say(map.places.every((place) => map.hasRoad(place)) ? "mapHint" : "mapLoose");
  }

  #makeRoom(): void {
    const { map, least, most } = this.#state;
    for (const axis of ["x", "y"] as const) {
      least[axis] = Math.min(least[axis], ...map.places.map((place) => place[axis] - 1));
      most[axis] = Math.max(
        least[axis] + LEAST_SIDES[axis] - 1,
        most[axis],
        map.frame[axis] - 1,
        ...map.places.map((it) => it[axis] + 1),
      );
    }
  }

  #at<Placed extends HTMLElement>(element: Placed, point: Point): Placed {
    const { least, most } = this.#state;
    const share = (axis: "x" | "y"): string =>
      `${(100 * (point[axis] - least[axis] + 0.5)) / (most[axis] - least[axis] + 1)}%`;
    Object.assign(element.style, { left: share("x"), top: share("y") });
    return element;
  }

  #spot(point: Point): HTMLElement {
    const { map, least, chosen } = this.#state;
    const place = map.places.find(({ x, y }) => x === point.x && y === point.y);
    const id = idOf(this.#field.slot, `${point.y},${point.x}`);
    const made = button(id, place ? "place" : "dot", place?.name ?? "", () => this.#press(point, place));
    if (place) {
      Object.assign(made, { ariaLabel: place.name, ariaPressed: String(place === chosen) });
      made.classList.toggle("loose", !map.hasRoad(place));
      for (const key of ["start", "goal"]) {
        made.classList.toggle(key, map.find(textIn(this.#field.owner.slot.get(), key)) === place);
      }
    } else {
      made.ariaLabel = say("freeSpot", { row: point.y - least.y + 1, column: point.x - least.x + 1 });
    }
    return this.#at(made, point);
  }

  #press(point: Point, pressed: Place | undefined): void {
    const state = this.#state;
    const { map, chosen, isMoving } = state;
    const from = chosen && "name" in chosen ? chosen : undefined;
    state.isMoving = false;
    if (from && isMoving && !pressed) {
      Object.assign(from, point);
      state.chosen = undefined;
    } else if (from && from !== pressed && !isMoving) {
      state.chosen = map.addRoad(from, pressed ?? map.addPlace(point));
    } else {
      state.chosen = from && from === pressed ? undefined : (pressed ?? map.addPlace(point));
      this.#field.host.redraw();
      return;
    }
    this.#commit(state.chosen ? "length" : undefined);
  }

  #road(road: Road, index: number): { line: SVGElement; handle: HTMLElement } {
    const { map, chosen } = this.#state;
    const { from, to } = road;
    const twins = map.roads.filter((it) => [it.from, it.to].includes(from) && [it.from, it.to].includes(to));
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const side = (twins.indexOf(road) - (twins.length - 1) / 2) * (twins[0]?.from === from ? 1 : -1);
    const bow = (side * BOW) / Math.hypot(dx, dy);
    const middle = { x: from.x + dx / 2 - dy * bow, y: from.y + dy / 2 + dx * bow };
    const pull = `${middle.x - dy * bow} ${middle.y + dx * bow}`;
    const d = `M${from.x} ${from.y}Q${pull} ${to.x} ${to.y}`;
    const handle = button(idOf(this.#field.slot, `road-${index}`), "road", road.length || "·", () => {
      Object.assign(this.#state, { chosen: road === chosen ? undefined : road, isMoving: false });
      this.#field.host.redraw();
    });
    Object.assign(handle, { ariaLabel: say("road", { road: spellRoad(road) }), ariaPressed: String(road === chosen) });
    if (road.isOneWay) handle.append(make("i", {}, "➜"));
    handle.style.setProperty("--way", `${Math.atan2(dy, dx)}rad`);
    return { line: svg("path", { d, class: road === chosen ? "chosen" : "" }), handle: this.#at(handle, middle) };
  }

  #roadTools(road: Road): HTMLElement {
    const { host, slot } = this.#field;
    const { from, to } = road;
    const length = make("input", { id: idOf(slot, "length"), value: road.length, inputMode: "numeric" });
    Object.assign(length, { placeholder: "1", autocomplete: "off", onfocus: () => length.select() });
    length.oninput = () => {
      road.length = length.value.replace(/[\s,;]/g, ".").replace(/\.+$/, "");
      const handle = document.getElementById(idOf(slot, `road-${this.#state.map.roads.indexOf(road)}`));
      handle?.firstChild?.replaceWith(road.length || "·");
      this.#store();
      host.write();
    };
    const ways = [
      ["both", say("bothWays")],
      ["on", `${from.name} → ${to.name}`],
      ["back", `${to.name} → ${from.name}`],
    ] as const;
    const way = select(idOf(slot, "way"), ways, road.isOneWay ? "on" : "both", (value) => {
      Object.assign(road, { isOneWay: value !== "both" }, value === "back" && { from: to, to: from });
      this.#commit();
    });
    way.ariaLabel = say("roadWay");
    const label = make("label", { htmlFor: length.id }, say("roadLength"));
    return make("div", { className: "palette" }, label, length, way, this.#remover(road));
  }

  #placeTools(place: Place): HTMLElement {
    const { host, slot, owner } = this.#field;
    const { map } = this.#state;
    const name = make("input", { id: idOf(slot, "name"), value: place.name, ariaLabel: say("name") });
    name.oninput = () => {
      const typed = name.value.trim().replace(/\s+/g, "_");
      name.setCustomValidity(map.canName(place, typed) ? "" : say("mapBadName"));
      if (!map.canName(place, typed)) return void (typed === "" || name.reportValidity());
      this.#rename(place, typed);
      const spot = document.getElementById(idOf(slot, `${place.y},${place.x}`));
      Object.assign(spot ?? {}, { textContent: typed, ariaLabel: typed });
      for (const key of ["start", "goal"]) {
        const box = document.getElementById(idOf(owner.slot.key(key)));
        if (box instanceof HTMLInputElement) box.value = textOf(owner.slot.key(key).get());
      }
      this.#store();
      host.write();
    };
    const ends = ["start", "goal"].map((key) =>
      button(idOf(slot, key), "brush", owner.shape.field(key).title ?? key, () => {
        owner.slot.key(key).set(place.name);
        this.#state.chosen = undefined;
        host.redraw(`${slot.path}/:${place.y},${place.x}`);
      }),
    );
    const move = button(idOf(slot, "move"), "brush", say("mapMove"), () => {
      this.#state.isMoving = !this.#state.isMoving;
      host.redraw();
    });
    move.ariaPressed = String(this.#state.isMoving);
    return make("div", { className: "palette" }, name, ...ends, move, this.#remover(place));
  }

  #remover(part: Place | Road): HTMLElement {
    return button(idOf(this.#field.slot, "remove"), "link", say("remove"), () => {
      if ("name" in part) this.#rename(part, undefined);
      this.#state.map.remove(part);
      this.#state.chosen = undefined;
      this.#commit("");
    });
  }

  /** Wherever the puzzle names it. With no name, it is named there no more. */
  #rename(place: Place, name: string | undefined): void {
    const { shape, owner } = this.#field;
    const isIt = (text: string): boolean => this.#state.map.find(text) === place;
    for (const slot of (shape.hints.names ?? []).map((key) => owner.slot.key(key))) {
      const value = slot.get();
      for (const entry of entriesOf(value)) if (isIt(entry.key)) entry.key = name ?? "";
      if (value === undefined || isEntries(value)) continue;
      const { items } = isList(value) || /[\s,]/.test(value) ? slot.list(true) : { items: [] };
      for (const [index, item] of items.entries()) if (isIt(textOf(item))) items[index] = name;
      if (isIt(textOf(value))) slot.set(name);
    }
    place.name = name ?? place.name;
  }

  #store(): void {
    const { slot, owner } = this.#field;
    slot.set({ items: this.#state.map.roads.map(spellRoad) });
    owner.slot.key("picture").set(this.#state.map.picture);
  }

  #commit(focus?: string): void {
    this.#store();
    const { host, slot } = this.#field;
    host.redraw(focus === undefined ? undefined : `${slot.path}/:${focus}`);
  }
}

export function roadMap(field: Field): HTMLElement | undefined {
  const state = field.host.memory<State | undefined>(`${field.slot.path}/:map`, () => {
    const map = RoadMap.read(field.slot.get(), field.owner.slot.key("picture").get());
    return map && { map, least: { x: 0, y: 0 }, most: { x: 0, y: 0 }, chosen: undefined, isMoving: false };
  });
  return state && new MapEditor(field, state).draw();
}
