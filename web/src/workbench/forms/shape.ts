// What the schema says of one value. docs/architecture.md lists the keys of `x-form`.
import type { FormHints, Schema } from "../protocol.ts";
import { MERGE } from "./value.ts";

function alternatives(schema: Schema, root: Schema): Schema[] {
  const named = root.definitions?.[schema.$ref?.split("/").at(-1) ?? ""];
  const parts = [named, schema.allOf, schema.anyOf, schema.oneOf].flatMap((part) => part ?? []);
  return [schema, ...parts.flatMap((part) => alternatives(part, root))];
}

export class Shape {
  readonly hints: FormHints;
  readonly #root: Schema;
  /** All that the value may be. */
  readonly #all: readonly Schema[];

  constructor(root: Schema, schemas: readonly Schema[] = [root]) {
    this.#root = root;
    this.#all = schemas.flatMap((schema) => alternatives(schema, root));
    this.hints = Object.assign({}, ...this.#all.map((schema) => schema["x-form"]).reverse());
  }

  get title(): string | undefined {
    return this.#all.find((schema) => schema.title)?.title;
  }

  get about(): string {
    return this.#all.find((schema) => schema.description)?.description ?? "";
  }

  get usual(): string | undefined {
    return this.#all.find((schema) => schema.default !== undefined)?.default?.toString();
  }

  get isFlag(): boolean {
    return this.#all.some((schema) => schema === this.#root.definitions?.flag);
  }

  /** Each value that the schema names, with its title. */
  get options(): (readonly [string, string])[] {
    const named = new Set(this.#all.flatMap((schema) => schema.enum ?? schema.examples ?? []).map(String));
    const titled = this.hints.valueTitles ?? [];
    const rest = [...named].filter((value) => titled.every(([known]) => known !== value));
    return [...titled, ...rest.map((value) => [value, value] as const)];
  }

  /** Whether it has to be one of its options. A pattern beside them only allows for capitals. */
  get isClosed(): boolean {
    const isFree = ({ type, pattern }: Schema): boolean =>
      type !== undefined && type !== "boolean" && (type !== "string" || pattern === undefined);
    return this.#all.some((schema) => schema.enum) && !this.#all.some(isFree);
  }

  get takesText(): boolean {
    return this.#types.some((type) => type !== "object" && type !== "array" && type !== "null");
  }

  get takesList(): boolean {
    return this.#types.includes("array");
  }

  get takesEntries(): boolean {
    return this.#types.includes("object");
  }

  /** Whether a new one begins as entries. */
  get prefersEntries(): boolean {
    return this.#types[0] === "object";
  }

  get item(): Shape {
    return new Shape(
      this.#root,
      this.#all.flatMap((schema) => schema.items ?? []),
    );
  }

  /** That of a value under a key of the teacher's own, if there may be such keys. */
  get named(): Shape | undefined {
    const schemas = this.#all.flatMap(({ additionalProperties: other }) => (typeof other === "object" ? other : []));
    return schemas.length > 0 ? new Shape(this.#root, schemas) : undefined;
  }

  /** In the form's order, where what a step sets comes after its text. */
  get fields(): [key: string, shape: Shape][] {
    const { order = [] } = this.hints;
    const all = this.#all.flatMap((schema) => Object.entries(schema.properties ?? {}));
    const fields = [...new Map(all)].map(([key, schema]): [string, Shape] => [key, new Shape(this.#root, [schema])]);
    const rank = ([key, shape]: [string, Shape]): number => {
      if (shape.hints.task) return order.indexOf("text") + 0.5;
      return order.includes(key) ? order.indexOf(key) : order.length;
    };
    return fields.filter(([key]) => key !== MERGE).sort((one, other) => rank(one) - rank(other));
  }

  field(key: string): Shape {
    return this.fields.find(([name]) => name === key)?.[1] ?? new Shape(this.#root, []);
  }

  /** Whether one of the two keys shuts the other out. */
  areRivals(one: string, other: string): boolean {
    const forbids = (key: string, rival: string): boolean =>
      this.#all.some(({ dependencies }) => dependencies?.[key]?.not?.anyOf?.some((it) => it.required?.includes(rival)));
    return forbids(one, other) || forbids(other, one);
  }

  get #types(): string[] {
    return this.#all.flatMap(({ type, enum: values }) => type ?? (values ? "string" : []));
  }
}
