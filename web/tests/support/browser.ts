// Chromium, and a server on this machine's loopback.

import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { after, afterEach } from "node:test";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { setting } from "./fewest.ts";

/** So that Chromium itself calls nobody. */
const QUIET = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

export const PHONE: BrowserContextOptions = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const TABLET: BrowserContextOptions = { viewport: { width: 820, height: 1180 }, hasTouch: true };
export const LAPTOP: BrowserContextOptions = { viewport: { width: 1280, height: 720 } };

export function launch(...flags: string[]): Promise<Browser> {
  return chromium.launch({ executablePath: setting("CHROMIUM"), args: [...QUIET, ...flags] });
}

/** One browser for a file of tests, in which each test starts with no window open. */
export async function browserForTests(...flags: string[]): Promise<Browser> {
  const browser = await launch(...flags);
  afterEach(() => Promise.all(browser.contexts().map((device) => device.close())));
  after(() => browser.close());
  return browser;
}

/** What Chromium logs when a live class's server has stopped, which a page is built to outlast. */
const SERVER_AWAY = /net::ERR_(CONNECTION_(REFUSED|RESET|CLOSED)|EMPTY_RESPONSE)/;

/** The list grows as the page throws or logs them. */
export function errorsOf(page: Page): string[] {
  const errors: string[] = [];
  page.on("pageerror", (error) => errors.push(String(error)));
  page.on("console", (said) => said.type() === "error" && !SERVER_AWAY.test(said.text()) && errors.push(said.text()));
  return errors;
}

export interface Site {
  readonly origin: string;
  /** The paths that were asked for. */
  readonly asked: string[];
  close(): void;
}

/** Serves each page at its path. */
export async function serve(pages: Record<string, string>, headers: Record<string, string> = {}): Promise<Site> {
  const asked: string[] = [];
  const server = createServer(({ url = "" }, response) => {
    asked.push(url);
    response.writeHead(url in pages ? 200 : 404, { "content-type": "text/html", ...headers }).end(pages[url]);
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  const close = (): void => server.close().closeAllConnections();
  server.unref();
  return { origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, asked, close };
}
