// A user's project: an empty folder outside the checkout.
import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { find } from "../../scripts/shell.ts";
import { run } from "../node/programs.ts";
import { served } from "../node/serving.ts";

export function emptyFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "nimlab install "));
  after(() => rmSync(folder, { recursive: true }));
  return folder;
}

export function succeed(command: string[], options = {}): string {
  const { status, stdout, stderr } = run(command, options);
  assert.equal(status, 0, `${command.join(" ")}\n${stdout}\n${stderr}`);
  return stdout;
}

/** Where to run a user's commands: on its PATH are Node, npm and a shell, but no compiler. */
export function nodeProject() {
  const cwd = emptyFolder();
  const PATH = join(cwd, "bin");
  mkdirSync(PATH);
  for (const name of ["node", "npm", "npx", "sh"]) symlinkSync(find(name), join(PATH, name));
  writeFileSync(join(cwd, "package.json"), '{ "type": "module" }');
  return { cwd, env: { PATH, HOME: cwd, npm_config_offline: "true" } };
}

const program = `
import { type Answer, load } from "nimlab";
const lab = await load();
const answer: Answer = lab.solve("nim(3,5,7)", { moves: true, time: 10 });
const winner: number | null | undefined = answer.winner;
console.log(winner, answer.nimber, answer.moves?.length, lab.equal("nim(2)", "nim(2,2,2)").equal);
// @ts-expect-error A position is text.
lab.solve(357);
`;

export function testInstalledPackage(project) {
  test("npx nimlab solve answers", () => {
    assert.match(succeed(["npx", "nimlab", "solve", "nim(3,5,7)"], project), /Player 1 wins/);
  });

  test("npx nimlab open serves the page", async (context) => {
    const link = await served(context, ["npx", "nimlab", "open", "grim(petersen)", "--port", "0"], project);
    const page = readFileSync(join(project.cwd, "node_modules/nimlab/dist/index.html"), "utf8");
    assert.equal(link.hostname, "localhost");
    assert.equal(await (await fetch(link)).text(), page);
  });

  test("the libraries' notices come with it", () => {
    const notices = readFileSync(join(project.cwd, "node_modules/nimlab/dist/NOTICES.txt"), "utf8");
    assert.match(notices, /==== Emscripten ====/);
  });

  test("the API type-checks and runs", () => {
    writeFileSync(join(project.cwd, "main.ts"), program);
    const strictly = ["--strict", "--module", "nodenext", "--target", "es2022"];
    succeed([resolve("node_modules/.bin/tsc"), ...strictly, "main.ts"], project);
    assert.equal(succeed(["node", "main.js"], project), "1 1 15 true\n");
  });
}
