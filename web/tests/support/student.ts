// A student at the page, who acts only by real touches, clicks and keys.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { BrowserContext, Frame, Locator, Page } from "playwright-core";
import { errorsOf } from "./browser.ts";

const REST_MS = 150;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export function spot(code: string): string {
  return `#table [data-spot="${code}"]`;
}

function button(command: string): string {
  return `[data-do="command"][data-what="${command}"]`;
}

/** A point of the element that nothing covers, from its corner: its middle if that will do. Runs in the page. */
function freePoint(element: Element): Point | null {
  const box = element.getBoundingClientRect();
  for (const down of [0.5, 0.3, 0.7, 0.12, 0.88]) {
    for (const across of [0.5, 0.3, 0.7, 0.12, 0.88]) {
      const [x, y] = [box.x + box.width * across, box.y + box.height * down];
      if (document.elementFromPoint(x, y)?.closest("[data-spot], [data-do], #field") === element) return { x, y };
    }
  }
  return null;
}

/**
 * Stops the page's clock, and moves it on by longer than a double tap. So a test says which inputs come too soon, and
 * the machine's speed doesn't. Runs in the page.
 */
function passTime(): void {
  const clock = window as Window & { time?: number };
  if (clock.time === undefined) {
    clock.time = Date.now();
    Date.now = () => clock.time ?? 0;
    Object.defineProperty(Event.prototype, "timeStamp", { get: Date.now });
  }
  clock.time += 800;
}

export class Student {
  readonly page: Page;
  /** Where the course is. A frame must fill its page. */
  readonly frame: Frame;
  readonly #errors: string[];

  constructor(page: Page, frame: Frame = page.mainFrame()) {
    this.page = page;
    this.frame = frame;
    this.#errors = errorsOf(page);
  }

  /** Opens a file or an address, and gives a name if there is one to give. */
  static async open(device: BrowserContext, where: string, name?: string, step?: string): Promise<Student> {
    const student = new Student(await device.newPage());
    const address = where.startsWith("http") ? where : pathToFileURL(where).href;
    await student.page.goto(step ? `${address}#${step}` : address);
    if (name !== undefined) await student.signIn(name);
    return student;
  }

  find(selector: string): Locator {
    return this.frame.locator(selector);
  }

  async text(selector: string): Promise<string> {
    return (await this.find(selector).allTextContents()).join(" ");
  }

  /** Waits until the page has done all that it will do by itself. */
  async settle(): Promise<void> {
    await this.frame.waitForFunction(() => document.querySelector("#app:not([data-busy]) [data-screen]"), null, {
      polling: 5,
    });
    assert.deepEqual(this.#errors, []);
    await this.think();
  }

  async think(): Promise<void> {
    await this.frame.evaluate(passTime);
  }

  async signIn(name: string): Promise<void> {
    await this.find("#greeting #field:focus").waitFor();
    await this.page.keyboard.type(name);
    await this.press("Enter");
    // A name that is new on a device which knows others is asked about.
    if ((await this.find("#advice.doubtful").count()) > 0) await this.press("Enter");
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.settle();
    }
  }

  async pointOn(selector: string): Promise<Point> {
    const point = await this.find(selector).first().evaluate(freePoint);
    return point ?? assert.fail(`${selector} is covered or out of sight at ${this.frame.url()}`);
  }

  /** Without scrolling: what can't be seen can't be tapped. */
  async tap(selector: string): Promise<void> {
    await this.tapAt(await this.pointOn(selector));
    await this.settle();
  }

  /** The second tap comes once the first has changed the screen. */
  async tapTwice(selector: string): Promise<void> {
    const point = await this.pointOn(selector);
    await this.tapAt(point);
    await this.find("#app:not([data-busy])").waitFor();
    await this.tapAt(point);
    await this.settle();
  }

  /** By finger. `meanwhile` runs before it lets go. */
  async drag(from: Point, to: Point, meanwhile: () => Promise<void> = async () => {}): Promise<void> {
    const screen = await this.page.context().newCDPSession(this.page);
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
    for (const share of [0.5, 1]) {
      const point = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
      await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [point] });
    }
    // A finger that lets go at speed flings, and the next tap only stops the fling.
    await this.page.waitForTimeout(REST_MS);
    await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x: to.x, y: to.y + 0.5 }] });
    await this.frame.evaluate(() => new Promise(requestAnimationFrame));
    await this.settle();
    await meanwhile();
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await this.find(".ghost, [data-lifted]").first().waitFor({ state: "detached" });
    await this.settle();
  }

  async tapAt({ x, y }: Point): Promise<void> {
    const click = await this.frame.evaluateHandle(() => {
      const click = { hasCome: false };
      addEventListener("click", () => Object.assign(click, { hasCome: true }), { once: true });
      return click;
    });
    if (await this.frame.evaluate(() => navigator.maxTouchPoints > 0)) await this.page.touchscreen.tap(x, y);
    else await this.page.mouse.click(x, y);
    await this.frame.waitForFunction(({ hasCome }) => hasCome, click, { polling: 5 });
  }

  async scrollAndTap(selector: string): Promise<void> {
    await this.find(selector).evaluate((element) => element.scrollIntoView({ block: "center" }));
    await this.tap(selector);
  }

  async tapSpots(...codes: string[]): Promise<void> {
    for (const code of codes) await this.tap(spot(code));
  }

  /** By its button, which may be behind "more". */
  async command(name: string): Promise<void> {
    if (await this.find(button(name)).first().isVisible()) return this.tap(button(name));
    await this.tap('[data-what="more"]');
    await this.scrollAndTap(`dialog ${button(name)}`);
  }

  /** Says yes, if the page asks first. */
  async insist(name: string): Promise<void> {
    await this.command(name);
    if ((await this.find("#confirm").count()) > 0) await this.tap('#confirm [data-do="confirm"]');
  }

  async goTo(step: string): Promise<void> {
    await this.frame.evaluate(async (step) => {
      const changed = new Promise((done) => addEventListener("hashchange", done, { once: true }));
      location.hash = step;
      await changed;
    }, step);
    await this.settle();
  }

  /** The text of the file that `act` downloads. */
  async handIn(act: () => Promise<void> = () => this.command("handin")): Promise<string> {
    const [download] = await Promise.all([this.page.waitForEvent("download"), act()]);
    return readFileSync(await download.path(), "utf8");
  }

  async import(file: string): Promise<void> {
    await this.tap('[data-what="more"]');
    const [chooser] = await Promise.all([
      this.page.waitForEvent("filechooser"),
      this.scrollAndTap('[data-do="pick-file"]'),
    ]);
    await chooser.setFiles(file);
    await this.find("#more").waitFor({ state: "detached" });
    await this.settle();
  }
}
