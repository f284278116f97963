import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

/** The port of the links that `nimlab link` prints. */
const usualPort = 4173;

/** Serves one file on loopback, and gives its address. Unless a port is named, a busy one gives way to any other. */
export async function servePage(page: string | URL, port?: number): Promise<string> {
  const server = createServer((request, response) => {
    const reply = (status: number, type: string, body: string | Buffer) =>
      response
        .writeHead(status, { "content-type": `${type}; charset=utf-8`, "cache-control": "no-cache" })
        .end(body);
    const notFound = () => reply(404, "text/plain", "Not found\n");
    if (!/^\/(index\.html)?(\?|$)/.test(request.url ?? "")) notFound();
    else readFile(page).then((html) => reply(200, "text/html", html), notFound);
  });
  const listen = (on: number) => once(server.listen(on, "127.0.0.1"), "listening");
  await listen(port ?? usualPort).catch((error: NodeJS.ErrnoException) => {
    if (port !== undefined || error.code !== "EADDRINUSE") throw error;
    console.error(`Port ${usualPort} is in use, so nimlab takes another.`);
    return listen(0);
  });
  return `http://localhost:${(server.address() as AddressInfo).port}/`;
}
