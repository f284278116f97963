// The user's own games and the gallery's, by name; and their files.
import { useRef } from "preact/hooks";
import { ask } from "../../solver/solver.ts";
import { useAnswer } from "../../solver/use-answer.ts";
import { tellRefusal, toast } from "../../state/notices.ts";
import { dispatch, unsavedForms, work } from "../../state/store.ts";
import { isSameForm } from "../../state/typed-forms.ts";
import {
  gameChosen,
  gameDeleted,
  gameShelved,
  openGameOf,
  shelfOf,
  textOf,
} from "../../state/written-games.ts";
import { Button } from "../../ui/Button.tsx";
import { base64Of, chooseFile, download, fileNameOf } from "../../ui/transfer.ts";

const mostBytes = 100_000;
const newGame = `game(name='My game',
  n -> n - k for k in 1..3 where k <= n
  @ 10)
`;

async function openFile(file: File): Promise<void> {
  if (file.size > mostBytes)
    return tellRefusal({ reason: `${file.name}: a game has at most 20,000 characters.` });
  const { text } = await ask("read-text", { base64: await base64Of(file) });
  dispatch(gameShelved(text.replace(/\r\n?/g, "\n")));
}

function deleteGame(): void {
  dispatch(gameDeleted());
  toast("The game is off the shelf. Undo brings it back.");
}

/** Each text is named once, however often the list changes. */
function useTitles(texts: string[]): Map<string, string> {
  const titles = useRef(new Map<string, string>()).current;
  const unnamed = texts.filter((text) => !titles.has(text));
  useAnswer(JSON.stringify(texts), async () => {
    const answer = await ask("titles", { texts: unnamed });
    for (const [index, text] of unnamed.entries()) titles.set(text, answer.texts[index] ?? "");
  });
  return titles;
}

export function Shelf({ text, gallery, title = "" }: { text: string; gallery: string[]; title?: string }) {
  const own = shelfOf(work.value);
  const forms = [...own, ...gallery.map((known) => ({ text: known }))];
  const texts = forms.map((form) => textOf(form) ?? "");
  const titles = useTitles(texts);
  const open = openGameOf(work.value);
  const ownPlace = own.findIndex((form) => isSameForm(form, open));
  const chosen = ownPlace >= 0 ? ownPlace : texts.lastIndexOf(text);
  const options = texts.map((each, index) => (
    <option key={index} value={index}>
      {titles.get(each) ?? (index === chosen ? title : "…")}
    </option>
  ));
  const isUnsaved = Object.values(unsavedForms.value).some((list) =>
    list.some((form) => isSameForm(form, open)),
  );
  return (
    <div class="row game-shelf">
      <select
        aria-label="Your games, and the gallery"
        value={chosen}
        onInput={({ currentTarget }) => dispatch(gameChosen(forms[Number(currentTarget.value)] ?? {}))}
      >
        {chosen < 0 && <option value={-1}>{title}</option>}
        {own.length > 0 && <optgroup label="Your games">{options.slice(0, own.length)}</optgroup>}
        <optgroup label="Gallery">{options.slice(own.length)}</optgroup>
      </select>
      <Button once icon="plus" label="New game" onClick={() => dispatch(gameShelved(newGame))} />
      <Button once icon="copy" label="Put a copy on your shelf" onClick={() => dispatch(gameShelved(text))} />
      <Button icon="upload" label="Open a file" onClick={() => chooseFile(openFile)} />
      <Button
        icon="download"
        label="Save as a file"
        onClick={() => download(`${fileNameOf(title)}.game.txt`, text)}
      />
      <Button
        once
        icon="trash"
        label="Take this game off your shelf"
        disabled={ownPlace < 0}
        onClick={deleteGame}
      />
      {isUnsaved && <p class="notice">This browser does not keep this game. Save it as a file.</p>}
    </div>
  );
}
