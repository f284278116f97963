// A link holds what its dialog names and nothing else, and one for students leads to no answer.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { correction, generate } from "lean-qr";
import { type App, expect, test } from "./fixtures.ts";
import { stateIn } from "./link-format.ts";

const secret = "Leave two equal piles";
const handout = { students: true, reveal: 0 };
const grimTitle = "Grim and the compensation order";
const grimAnswers = [...readFileSync("core/share/data/grim.deck", "utf8").matchAll(/^answer: (.*)$/gm)].map(
  ([, answer]) => answer,
);

/** A deck of the user's own, with one slide and its answer. */
async function makeOwnDeck(app: App, address?: string) {
  await app.open("nim(3,4,5)", address);
  await app.screen("Teach");
  await app.button("Add this position").click();
  await app.page.getByLabel("Title of the deck").fill("Exam");
  await app.page.getByLabel("Note of slide 1").fill("Who wins?");
  await app.button("Answer of slide 1").click();
  await app.page.getByLabel("Answer of slide 1").fill(secret);
}

async function presentAndLeave(app: App) {
  await app.button("Present").click();
  await expect(app.button("Stop presenting")).toBeVisible();
  await app.page.keyboard.press("Escape");
  await expect(app.button("Leave the deck")).toBeVisible();
}

async function embedded(app: App) {
  await app.button("Embed").click();
  return /src="([^"]*)"/.exec(await app.shared("Embed code"))?.[1] ?? "";
}

/** Presses every key that reveals or leads elsewhere for a teacher, and looks at every control. */
async function expectNoWayToAnswers({ page }: App) {
  // Space would press the button that has the focus.
  await page.evaluate(() => (document.activeElement as HTMLElement).blur());
  for (const key of ["h", "r", "Space", "w", ".", "a", "p", "e", "n", "Control+z", "]", "PageDown"]) {
    await page.keyboard.press(key);
    await expect(page.locator(".answer, .badge, #why, #verdict[data-winner], dialog"), key).toHaveCount(0);
  }
  await expect(page.locator("body")).not.toContainText(/Player \d wins/);
  await expect(page.getByRole("button", { name: /Reveal|answers|Teach|Lab|Present|deck/ })).toHaveCount(0);
  await expect(page.getByRole("radio")).toHaveCount(0);
}

test("a presented deck is shared and embedded without its answers", async ({ app, page, elsewhere }) => {
  await app.open();
  await app.screen("Teach");
  await app.deck(grimTitle).click();
  await presentAndLeave(app);
  await app.button("Share").click();
  await expect(page.locator(".link-contents")).toContainText(`titles, positions and notes of “${grimTitle}”`);
  await app.expectAccessible();
  const [link, frame] = [await app.shared(), await embedded(app)];

  const state = stateIn(link);
  expect(state).toMatchObject({ ...handout, more: { deck: { title: grimTitle, slide: 0 } } });
  expect(state.more.deck.slides.map(Object.keys)).toEqual(
    Array(7).fill(["title", "position", "history", "layout", "note"]),
  );
  expect(stateIn(frame)).toEqual({ ...state, chrome: "embed" });
  await expect(page).toHaveURL(link);

  for (const address of [link, frame]) {
    const student = await elsewhere(address);
    await expect(student.page.locator(".slide-banner")).toContainText("1 / 7");
    await expectNoWayToAnswers(student);
    await expect(student.page.locator(".slide-banner")).toContainText(address === link ? "3 / 7" : "2 / 7");
  }

  await app.button("Deck with answers").click();
  const { slides } = stateIn(await app.shared("Teacher's link")).more.deck;
  expect(slides.map(({ answer }: { answer: string }) => answer)).toEqual(grimAnswers);
  await app.button("This game").click();
  expect(stateIn(await app.shared())).toEqual({ position: "grim(path(5))", reveal: 0 });
});

test("a slide that was edited is shared as the game on the screen", async ({ app, page }) => {
  await makeOwnDeck(app);
  await presentAndLeave(app);
  await page.getByLabel("Pile 1", { exact: true }).fill("9");
  await page.keyboard.press("Enter");
  await expect(app.position).toHaveValue("nim(9,4,5)");
  await expect(app.button("Leave the deck")).toBeVisible();
  expect(stateIn(await app.shareLink())).toEqual({ position: "nim(9,4,5)", reveal: 0 });
  await expect(page).toHaveURL(await app.shareLink());
});

test("a deck that was presented stays out of the links of other screens", async ({ app, page }) => {
  await makeOwnDeck(app);
  await presentAndLeave(app);
  async function expectShared(expected: object) {
    const link = await app.shareLink();
    expect(stateIn(link)).toEqual(expected);
    await expect(page).toHaveURL(link);
  }

  await app.screen("Simulator");
  await expectShared({ screen: "simulator", position: "nim(3,4,5)", reveal: 0, view: { seats: [] } });
  await app.screen("Equal");
  await expectShared({ screen: "equal", reveal: 0, view: { a: "kayles(5)", b: "nim(1,5)" } });
  await app.screen("Lab");
  await app.button("Claims").click();
  await page.getByLabel("Claim", { exact: true }).fill("for n in 1..2 on nim(n): N");
  const form = { claim: "for n in 1..2 on nim(n): N", patience: "2" };
  await expectShared({ screen: "lab", view: { study: "claim", form } });

  await app.screen("Teach");
  await app.deck("Nim and XOR").click();
  for (const choice of ["Deck for students", "Deck with answers"]) {
    const text = JSON.stringify(stateIn(await app.shareLink(choice)));
    expect(text).toContain("Nim and XOR");
    expect(text).not.toMatch(new RegExp(`Exam|${secret}`));
  }

  await page.getByRole("radio", { name: "Exercises" }).click();
  await expect(page.locator(".sheet li > code")).toHaveCount(6);
  const positions = await page.locator(".sheet li > code").allTextContents();
  await expectShared({ ...handout, screen: "sheet", view: { seed: 1, positions } });
  expect(stateIn(await app.shareLink("Sheet with key"))).toEqual({
    screen: "teach",
    view: { sheet: { model: "nim(3,4,5)", seed: 1, positions } },
  });
  expect(await page.evaluate(() => localStorage["nimlab.recent-2"])).not.toContain(secret);
});

test("a study's link leaves out the fields that are out of sight", async ({ app, page }) => {
  await app.open();
  await app.screen("Lab");
  await app.button("Census").click();
  await page.getByLabel("Graphs", { exact: true }).fill("trees(5)");
  expect(stateIn(await app.shareLink()).view.form.over).toBe("trees(5)");
  const choosing = page.waitForEvent("filechooser");
  await app.button("Choose or drop a graph6 file").click();
  await (await choosing).setFiles({ name: "mine.g6", mimeType: "text/plain", buffer: Buffer.from("Bw\n") });
  const { form } = stateIn(await app.shareLink()).view;
  expect(Object.keys(form)).toEqual(["positions", "by", "patience", "file"]);
});

test("a sheet's link opens no key, even if it was made from the key", async ({ app, page, elsewhere }) => {
  await app.open("nim(3,5,7)");
  await app.screen("Teach");
  await page.getByRole("radio", { name: "Exercises" }).click();
  await page.getByRole("radio", { name: "Key" }).click();
  await expect(page.locator(".sheet")).toContainText("wins. The nimber is");
  const link = await app.shareLink();

  const student = await elsewhere(link);
  await expect(student.page.locator(".blanks")).toHaveCount(6);
  await expectNoWayToAnswers(student);
  await student.page.reload();
  await expect(student.page.locator(".blanks")).toHaveCount(6);
  await student.expectAccessible();
  expect(await student.shareLink()).toBe(link);

  const colleague = await elsewhere(await app.shareLink("Sheet with key"));
  await colleague.page.getByRole("radio", { name: "Key" }).click();
  await expect(colleague.page.locator(".sheet")).toContainText("wins. The nimber is");
});

test("a puzzle holds no deck and no move, and reveals nothing", async ({ app, page, elsewhere }) => {
  await makeOwnDeck(app);
  await presentAndLeave(app);
  await app.onBoard(/^Take 2 from pile 1/).click();
  await app.button("One move back").click();
  await app.button("Reveal the winner").click();
  await app.expectWinner(1);
  const link = await app.shareLink("As a puzzle");
  const puzzle = { ...handout, position: "nim(3,4,5)", seats: ["human", "perfect"] };
  expect(stateIn(link)).toEqual({ ...puzzle, more: { puzzle: { player: 1 } } });

  const student = await elsewhere(link);
  await expect(student.page.locator(".puzzle-banner")).toContainText("Find a winning move");
  await expectNoWayToAnswers(student);
  await expect(student.page.locator(".board-caption")).toContainText("Whoever moves last wins.");
  await student.button("Menu").click();
  await expect(student.page.getByRole("menuitem")).toHaveText(["Light or dark", "Keys"]);
  await student.page.keyboard.press("Escape");
  expect(stateIn(await student.shareLink())).toEqual(stateIn(link));

  await app.visit(link);
  await expect(page.locator(".puzzle-banner")).toBeVisible();
  await expectNoWayToAnswers(app);
});

test("hiding the answers in the dialog hides them in the embed, and drops the explanation", async ({
  app,
  page,
}) => {
  await app.open("grim(grid(4,4))");
  await expect(page.locator(".why-count")).toBeAttached();
  await page.keyboard.press("w");
  await app.button("Share").click();
  expect(stateIn(await app.shared())).toHaveProperty("more.why.account");
  await page.getByLabel("Open with the answers hidden").check();
  const hidden = { position: "grim(grid(4,4))", reveal: 0 };
  expect(stateIn(await app.shared())).toEqual(hidden);
  expect(stateIn(await embedded(app))).toEqual({ ...hidden, chrome: "embed" });
});

test("a teacher who opens the students' link keeps the deck with its answers", async ({
  app,
  page,
  served,
}) => {
  await makeOwnDeck(app, served);
  const stored = () => page.evaluate(() => Object.entries(localStorage).filter(([key]) => /deck/.test(key)));
  const before = await stored();
  expect(JSON.stringify(before)).toContain(secret);
  const link = await app.shareLink();
  await app.screen("Play");
  await expect(page).toHaveURL(/#nim/);

  await app.visit(link);
  await expect(page.locator(".slide-banner")).toContainText("Who wins?");
  await expectNoWayToAnswers(app);
  await page.reload();
  await expect(page.locator(".slide-banner")).toContainText("Who wins?");
  await expectNoWayToAnswers(app);
  expect(await stored()).toEqual(before);

  await page.goBack();
  await app.screen("Teach");
  await app.button("Answer of slide 1").click();
  await expect(page.getByLabel("Answer of slide 1")).toHaveValue(secret);
});

test("the presenter's QR code is that of the position alone", async ({ app, page, served, elsewhere }) => {
  await makeOwnDeck(app, `${served}?token=s3cret`);
  await app.button("Present").click();
  const plain = await elsewhere(`${served}#nim(3,4,5)`);
  await plain.button("Hide the answers").click();
  const link = await plain.shareLink();
  expect(stateIn(link)).toEqual({ position: "nim(3,4,5)", reveal: 0 });

  const code = generate(link, { minCorrectionLevel: correction.L });
  const cells = [...Array(code.size).keys()];
  const dark = cells.flatMap((y) => cells.filter((x) => code.get(x, y)).map((x) => `M${x} ${y}h1v1h-1z`));
  await expect(page.locator(".qr-code path")).toHaveAttribute("d", dark.join(""));
});

test("of the page's address, only where the page is gets into a link", async ({ app, page, served }) => {
  const bare = `${served}index.html`;
  await app.open("nim(1,2)", `${bare};jsessionid=1F?token=s3cret&student=42`);
  await expect(page).toHaveURL(`${bare}#nim(1,2)`);
  // As a host's own script might, after the page has tidied its address.
  await page.evaluate(() => history.replaceState(history.state, "", `?token=s3cret${location.hash}`));
  await app.button("Share").click();
  await app.button("Embed").click();
  const bases = async () => {
    const texts = await Promise.all(
      ["Share link", "Typed link", "Embed code"].map((label) => app.shared(label)),
    );
    return texts.map((text) => /http[^#]*/.exec(text)?.[0]);
  };
  expect(await bases()).toEqual([bare, bare, bare]);

  await page.getByLabel("Public address").fill("https://ann:pw@example.org/nimlab/?token=s3cret#old");
  expect(await bases()).toEqual(Array(3).fill("https://example.org/nimlab/"));
});

test("the offline copy is the page as built, whatever is open and whatever its host added", async ({
  app,
  page,
  served,
  elsewhere,
}, info) => {
  const built = readFileSync("dist/index.html", "utf8");
  const body = `${built.replace("<head>", '<head><meta name="csrf" content="s3cret">')}<p hidden>s3cret</p>`;
  await page.route(`${served}?*`, (route) => route.fulfill({ contentType: "text/html", body }));
  await makeOwnDeck(app, `${served}?token=s3cret`);
  await expect(page.locator("meta[name=csrf]")).toBeAttached();
  const saving = page.waitForEvent("download");
  await app.menu("Download for offline use");
  const path = info.outputPath("nimlab.html");
  await (await saving).saveAs(path);

  const copy = readFileSync(path, "utf8");
  expect(["s3cret", secret].filter((text) => copy.includes(text))).toEqual([]);
  const offline = await elsewhere(`${pathToFileURL(path)}#nim(4,4)`);
  await offline.expectWinner(2);
  await expect(offline.page.locator("meta[http-equiv=Content-Security-Policy]")).toBeAttached();
  await expect(offline.page.locator(".app")).toHaveCSS("display", "flex");
});
