// Playwright drives only its own build of WebKit. The system's speaks WebDriver, which takes no more than this.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as pause } from "node:timers/promises";

const elementKey = "element-6066-11e4-a52e-4f735466cecf";
export const keys = { pageUp: "\uE00E", pageDown: "\uE00F" };

async function listen(answer: Buffer) {
  const server = createServer((_, response) => response.setHeader("content-type", "text/html").end(answer));
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { server, port: (server.address() as AddressInfo).port };
}

/** Tries again until it no longer throws. */
async function eventually<Result>(attempt: () => Promise<Result>): Promise<Result> {
  for (const end = Date.now() + 40_000; ; await pause(100)) {
    try {
      return await attempt();
    } catch (fault) {
      if (Date.now() > end) throw fault;
    }
  }
}

/** A window on the built page. */
export async function startWebKit() {
  const [site, free] = [await listen(readFileSync("dist/index.html")), await listen(Buffer.of())];
  await once(free.server.close(), "close");
  const driver = spawn(
    "xvfb-run",
    ["-a", "-s", "-screen 0 1280x900x24", "WebKitWebDriver", `--port=${free.port}`],
    {
      stdio: "ignore",
      detached: true,
    },
  );
  const end = () => {
    if (driver.pid) process.kill(-driver.pid);
    site.server.closeAllConnections();
    site.server.close();
  };
  let base = `http://127.0.0.1:${free.port}/session`;

  async function send(path: string, body?: object) {
    const response = await fetch(base + path, {
      method: body ? "POST" : "DELETE",
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path} ${JSON.stringify(body)}: ${value.error} ${value.message}`);
    return value;
  }
  const find = async (value: string, using = "css selector") =>
    `/element/${(await send("/element", { using, value }))[elementKey]}`;
  const read = (selector: string): Promise<string> =>
    send("/execute/sync", {
      script:
        "const found = document.querySelector(arguments[0]); return found?.value ?? found?.textContent ?? ''",
      args: [selector],
    });

  const session = await eventually(() => send("", { capabilities: {} })).catch((fault) => {
    end();
    throw fault;
  });
  base += `/${session.sessionId}`;
  await send("/window/rect", { width: 1280, height: 900 });
  return {
    read,
    open: (link: string) =>
      send("/url", { url: link.startsWith("http") ? link : `http://127.0.0.1:${site.port}/#${link}` }),
    reload: () => send("/refresh", {}),
    click: (selector: string) => eventually(async () => send(`${await find(selector)}/click`, {})),
    screen: (title: string) =>
      eventually(async () => send(`${await find(`//header//nav/button[.="${title}"]`, "xpath")}/click`, {})),
    /** The driver's own click refuses shapes in an SVG. */
    point: (selector: string) =>
      eventually(async () => {
        const script = `const { x, y, width, height } = document.querySelector(arguments[0]).getBoundingClientRect();
          return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };`;
        const middle = await send("/execute/sync", { script, args: [selector] });
        const actions = [
          { type: "pointerMove", ...middle },
          { type: "pointerDown", button: 0 },
          { type: "pointerUp", button: 0 },
        ];
        await send("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
      }),
    type: (selector: string, text: string) =>
      eventually(async () => send(`${await find(selector)}/value`, { text })),
    press: (value: string) =>
      send("/actions", {
        actions: [
          {
            type: "key",
            id: "keys",
            actions: [
              { type: "keyDown", value },
              { type: "keyUp", value },
            ],
          },
        ],
      }),
    expect: (selector: string, pattern: RegExp) =>
      eventually(async () => {
        const text = await read(selector);
        if (!pattern.test(text)) throw new Error(`${selector} holds "${text}", which is not ${pattern}`);
      }),
    stop: () => send("").finally(end),
  };
}
