import { spawn } from "node:child_process";
import { parseArgs } from "node:util";
import { load } from "nimlab";
import { servePage } from "./serve.ts";

const usage = `Usage: nimlab open [POSITION] [--port N] [--no-browser]

Serves the page on this machine alone, prints the position's link, and opens it in a browser.`;

function showInBrowser(link: string): void {
  const openers: Partial<Record<NodeJS.Platform, [string, ...string[]]>> = {
    darwin: ["open"],
    win32: ["rundll32", "url.dll,FileProtocolHandler"],
  };
  const [program, ...words] = openers[process.platform] ?? ["xdg-open"];
  spawn(program, [...words, link], { stdio: "ignore", detached: true })
    .on("error", () => console.error("Open that link in a browser."))
    .unref();
}

/** Throws on bad input; otherwise the server keeps the process alive. */
export async function open(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      port: { type: "string" },
      "no-browser": { type: "boolean" },
      help: { type: "boolean", short: "h" },
    },
  });
  if (values.help) return console.log(usage);
  if (values.port !== undefined && !(/^\d+$/.test(values.port) && Number(values.port) < 65536)) {
    throw new Error("--port takes a number from 0 to 65535.");
  }
  const base = await servePage(
    new URL("index.html", import.meta.url),
    values.port ? Number(values.port) : undefined,
  );
  const link = positionals.length > 0 ? (await load()).link(positionals.join(" "), { base }) : base;
  console.log(link);
  if (!process.stdout.isTTY) return;
  console.error("Ctrl+C stops the server.");
  if (!values["no-browser"]) showInBrowser(link);
}
