// Every test fails if its page throws, logs an error (as a breach of its policy does) or asks the network for anything.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect, type Page } from "@playwright/test";

const builtPage = new URL("../../dist/index.html", import.meta.url);

/** The page as a double click opens it. */
export const fileAddress = builtPage.href;

/** What a user does on the page and sees of it. */
export class App {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  get verdict() {
    return this.page.locator("#verdict");
  }

  get position() {
    return this.page.locator("#position");
  }

  /**
   * Gives the driver's command, and asks the page itself when it has arrived. Firefox's driver can wait for ever for
   * the event of a new document, where only the fragment changed.
   */
  private async navigate(command: () => Promise<unknown>) {
    await this.page.evaluate(() => {
      Reflect.set(window, "isLeaving", true);
      addEventListener("popstate", () => Reflect.deleteProperty(window, "isLeaving"), { once: true });
    });
    let outcome: unknown;
    command().then(
      () => (outcome = true),
      (fault) => (outcome = fault),
    );
    // Between two documents there is none to ask.
    const hasArrived = () =>
      this.page
        .evaluate(() => !("isLeaving" in window) && document.readyState === "complete")
        .catch(() => false);
    await expect.poll(() => outcome ?? hasArrived(), { intervals: [20] }).toBe(true);
  }

  visit(link: string) {
    // The page rewrites its address, so the driver's record of it may be out of date.
    const changeFragment = (address: string) => {
      const isHere = address.includes("#") && address.split("#")[0] === location.href.split("#")[0];
      if (isHere) location.assign(address);
      return isHere;
    };
    return this.navigate(
      async () => (await this.page.evaluate(changeFragment, link)) || this.page.goto(link),
    );
  }

  reload() {
    return this.navigate(() => this.page.reload());
  }

  back() {
    return this.navigate(() => this.page.goBack());
  }

  forward() {
    return this.navigate(() => this.page.goForward());
  }

  /** Opens a typed link. */
  async open(position = "", address = fileAddress) {
    await this.visit(`${address}#${position}`);
    await expect(this.verdict).toBeVisible();
  }

  async type(position: string) {
    await this.position.fill(position);
    await this.position.press("Enter");
    await this.position.blur();
  }

  async paste(text: string) {
    await this.page.evaluate((pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", pasted);
      // Firefox's ClipboardEvent drops the data that a script gives it.
      const event = new Event("paste", { bubbles: true, cancelable: true });
      document.body.dispatchEvent(Object.assign(event, { clipboardData }));
    }, text);
  }

  /** A file with this text, on the board. */
  async drop(text: string) {
    const dataTransfer = await this.page.evaluateHandle((content) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([content], "graph.txt"));
      return transfer;
    }, text);
    await this.page.locator(".stage").dispatchEvent("drop", { dataTransfer });
  }

  field(name: string) {
    return this.page.getByRole("textbox", { name, exact: true });
  }

  get editor() {
    return this.field("The text of the game");
  }

  /** Replaces the text under Write at one stroke. */
  async write(text: string) {
    await this.editor.click();
    await this.page.keyboard.press("ControlOrMeta+a");
    await this.page.keyboard.insertText(text);
  }

  button(name: string | RegExp) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** A move, or another control, on the board. The lists beside it name moves in the same words. */
  onBoard(name: string | RegExp) {
    return this.page.locator(".stage").getByRole("button", { name, exact: true });
  }

  vertex(name: string | number) {
    return this.page.locator(`.stage [data-vertex="${name}"]`);
  }

  /** Plays a move from the list, by its notation. */
  async playMove(move: string) {
    const more = this.page.locator(".moves-card").getByRole("button", { name: /^\d+ more$/ });
    const listed = this.page.locator(`#moves [data-move="${move}"]`);
    await expect(listed.or(more).first()).toBeVisible();
    // The list is sorted as the verdicts come in, so only the whole of it is sure to hold the move.
    if (await more.isVisible()) await more.click();
    await listed.click();
    await expect(this.page.locator(".moves-so-far [aria-current]")).toHaveAttribute("data-move", move);
  }

  /** Chooses a deck on the shelf. */
  deck(title: string) {
    return this.page.locator(".deck-choice").filter({ has: this.page.getByText(title, { exact: true }) });
  }

  /** The name and the text of the file that a button saves. */
  async saved(button: string | RegExp) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.button(button).click()]);
    return { name: download.suggestedFilename(), content: readFileSync(await download.path()) };
  }

  async openStudy(title: string) {
    await this.open("nim(1)");
    await this.screen("Lab");
    await this.button(title).click();
  }

  async choose(label: string, option: string) {
    await this.page.getByRole("combobox", { name: label, exact: true }).selectOption(option);
  }

  async menu(entry: string | RegExp) {
    await this.button("Menu").click();
    await this.page.getByRole("menuitem", { name: entry }).click();
  }

  async screen(title: string) {
    await this.page.getByRole("navigation", { name: "Screens" }).getByRole("button", { name: title }).click();
  }

  /** What the Share dialog shows in a field, once that is ready. */
  async shared(label: string | RegExp = /^(Share|Puzzle|Teacher's) link$/) {
    const field = this.page.getByLabel(label);
    await expect(field).toHaveValue(/#/);
    return field.inputValue();
  }

  /** The link that Share gives at first, or for one of its choices. */
  async shareLink(choice?: string) {
    await this.button("Share").click();
    if (choice) await this.button(choice).click();
    const link = await this.shared();
    await this.button("Close").click();
    return link;
  }

  async expectWinner(winner: number | string) {
    await expect(this.verdict).toHaveAttribute("data-winner", String(winner));
  }

  async expectAccessible(within = "html") {
    const { violations } = await new AxeBuilder({ page: this.page })
      .include(within)
      .setLegacyMode()
      .analyze();
    expect(
      violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`)),
    ).toEqual([]);
  }
}

function watch(page: Page, faults: string[]): App {
  page.on("pageerror", (error) => faults.push(error.stack ?? error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => {
    if (!request.isNavigationRequest() && !/^(blob|data):/.test(request.url()))
      faults.push(`asked for ${request.url()}`);
  });
  return new App(page);
}

/** Serves the page on this machine, with these headers, for as long as `use` lasts. */
export async function serve(headers: Record<string, string>, use: (address: string) => Promise<void>) {
  const html = readFileSync(builtPage);
  const server = createServer((_request, response) =>
    response.writeHead(200, { "content-type": "text/html", ...headers }).end(html),
  );
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  await use(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  server.closeAllConnections();
  server.close();
}

interface Fixtures {
  /** What has gone wrong on any page so far. A test that provokes a fault takes it out. */
  faults: string[];
  app: App;
  /** Opens a link in a browser profile that has never seen the page. */
  elsewhere(link: string): Promise<App>;
}

export const test = base.extend<Fixtures, { served: string }>({
  faults: async ({ browserName: _ }, use) => {
    const faults: string[] = [];
    await use(faults);
    expect(faults).toEqual([]);
  },
  app: ({ page, faults }, use) => use(watch(page, faults)),
  elsewhere: async ({ browser, faults }, use) => {
    const pages: Page[] = [];
    await use(async (link) => {
      const app = watch(await browser.newPage(), faults);
      pages.push(app.page);
      await app.visit(link);
      return app;
    });
    for (const page of pages) await page.close();
  },
  /** The address of the page on a static host. */
  served: [({ browserName: _ }, use) => serve({}, use), { scope: "worker" }],
});

export { expect };
