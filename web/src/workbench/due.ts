// "Due by": a day, and perhaps a time.

import { element } from "../splash.ts";

export class DueField {
  readonly #day = element<HTMLInputElement>("due-day");
  readonly #time = element<HTMLInputElement>("due-time");
  #told: string | null = "";

  constructor(onChange: (due: string | null) => void) {
    const look = (): void => {
      if (this.value === this.#told) return;
      this.show();
      onChange(this.value);
    };
    // A field that is partly filled has no value, so no `input` tells of its first part or of its last.
    for (const event of ["input", "keyup", "focusout"]) element("due").addEventListener(event, look);
    element("no-due").addEventListener("click", () => {
      this.#day.value = this.#time.value = "";
      look();
    });
  }

  /** As `--due` takes it. It is empty for none, and null while it is incomplete. */
  get value(): string | null {
    const [day, time] = [this.#day, this.#time];
    if (!day.validity.valid || !time.validity.valid || (day.value === "" && time.value !== "")) return null;
    return `${day.value} ${time.value}`.trim();
  }

  set value(due: string) {
    if (due !== this.value) [this.#day.value = "", this.#time.value = ""] = due.split(" ");
    this.show();
  }

  show(): void {
    this.#told = this.value;
    element("no-due").hidden = this.#told === "";
    this.#day.ariaInvalid = String(this.#told === null);
  }
}
