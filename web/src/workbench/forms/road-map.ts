// Places on a lattice and the roads between them, from `map` and `picture` and back.
import { linesOf, pictureOf } from "./cells.ts";
import { entriesOf, isEntries, itemsOf, textOf, type Value } from "./value.ts";

const ROAD = /^([^\s\-–—−<>→←↔]+)\s*([-–—−<>→←↔]+)\s*([^\s\-–—−<>→←↔]+)(?:\s+(\S+))?$/;
const NAME = /^[\p{L}\p{N}][\p{L}\p{N}_]*$/u;
const ALPHABETS = ["ABCDEFGHIJKLMNOPQRSTUVWXYZ", "АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЭЮЯ"] as const;

export interface Point {
  x: number;
  y: number;
}

export interface Place extends Point {
  name: string;
}

export interface Road {
  from: Place;
  to: Place;
  isOneWay: boolean;
  /** Empty if it isn't written. */
  length: string;
}

export function spellRoad({ from, to, isOneWay, length }: Road): string {
  return `${from.name}${isOneWay ? "->" : "-"}${to.name} ${length}`.trim();
}

function roadTexts(map: Value | undefined): string[] {
  const ofItem = (item: Value): string[] =>
    isEntries(item) ? entriesOf(item).map(({ key, value }) => `${key} ${textOf(value)}`) : textOf(item).split(/[\n,;]/);
  return itemsOf(map)
    .flatMap(ofItem)
    .flatMap((text) => text.trim() || []);
}

export class RoadMap {
  places: Place[] = [];
  roads: Road[] = [];
  /** The columns and rows that the picture had. Its empty edges matter where the map lies on an image. */
  frame: Point = { x: 0, y: 0 };

  /** Undefined unless every road can be read. Places that the picture lacks stand in a ring below it. */
  static read(map: Value | undefined, picture: Value | undefined): RoadMap | undefined {
    const read = new RoadMap();
    for (const text of roadTexts(map)) {
      const [, one, joint = "", other, length = ""] = ROAD.exec(text) ?? [];
      if (one === undefined || other === undefined) return undefined;
      const [first, second] = [read.#named(one), read.#named(other)];
      const [goesOn, goesBack] = [/[>→]/.test(joint), /[<←]/.test(joint)];
      const [from, to] = goesBack && !goesOn ? [second, first] : [first, second];
      read.roads.push({ from, to, isOneWay: goesOn !== goesBack, length });
    }
    const lines = linesOf(picture);
    for (const [y, line] of lines.entries()) {
      for (const [x, name] of line.trim().split(/\s+/).entries()) Object.assign(read.find(name) ?? {}, { x, y });
    }
    read.frame = { x: Math.max(0, ...lines.map((line) => line.trim().split(/\s+/).length)), y: lines.length };
    const undrawn = read.places.filter(({ x }) => Number.isNaN(x));
    const radius = Math.max(2, Math.ceil(undrawn.length / 4));
    for (const [index, place] of undrawn.entries()) {
      const angle = (2 * Math.PI * index) / undrawn.length;
      place.x = radius - Math.round(radius * Math.cos(angle));
      place.y = radius - Math.round(radius * Math.sin(angle)) + lines.length;
      while (read.places.some((other) => other !== place && other.x === place.x && other.y === place.y)) place.x++;
    }
    return read;
  }

  find(name: string): Place | undefined {
    return this.places.find((place) => place.name.toLowerCase() === name.toLowerCase());
  }

  canName(place: Place, name: string): boolean {
    return NAME.test(name) && (this.find(name) ?? place) === place;
  }

  hasRoad(place: Place): boolean {
    return this.roads.some(({ from, to }) => from === place || to === place);
  }

  /** It gets the next free letter of the alphabet that the others use. */
  addPlace({ x, y }: Point): Place {
    const sample = this.places.map(({ name }) => name).join("");
    const isRussian = sample === "" ? document.documentElement.lang === "ru" : /\p{Script=Cyrillic}/u.test(sample);
    const names = [...ALPHABETS[isRussian ? 1 : 0], ...this.places.map((_, index) => String(index + 1))];
    return Object.assign(this.#named(names.find((name) => !this.find(name)) ?? "0"), { x, y });
  }

  addRoad(from: Place, to: Place): Road {
    const road = { from, to, isOneWay: false, length: this.roads.some(({ length }) => length !== "") ? "1" : "" };
    this.roads.push(road);
    return road;
  }

  remove(part: Place | Road): void {
    this.places = this.places.filter((place) => place !== part);
    this.roads = this.roads.filter((road) => road !== part && road.from !== part && road.to !== part);
  }

  /** Of the places that have a road, since a lesson knows no others. */
  get picture(): string | undefined {
    const drawn = this.places.filter((place) => this.hasRoad(place));
    if (drawn.length === 0) return undefined;
    const [columns, rows] = [this.span("x"), this.span("y")];
    const nameAt = (x: number, y: number): string => drawn.find((it) => it.x === x && it.y === y)?.name ?? ".";
    return pictureOf(rows.map((y) => columns.map((x) => nameAt(x, y))));
  }

  /** The columns or the rows of the picture. */
  span(axis: keyof Point): number[] {
    const edges = this.frame[axis] > 0 ? [0, this.frame[axis] - 1] : [];
    const all = [...edges, ...this.places.flatMap((place) => (this.hasRoad(place) ? place[axis] : []))];
    const [least, most] = [Math.min(...all), Math.max(...all)];
    return Array.from({ length: most - least + 1 }, (_, at) => least + at);
  }

  #named(name: string): Place {
    const place = this.find(name) ?? { name, x: Number.NaN, y: Number.NaN };
    if (!this.places.includes(place)) this.places.push(place);
    return place;
  }
}
