import { useEffect, useState } from "preact/hooks";
import { dispatch } from "../../state/store.ts";
import { Button } from "../../ui/Button.tsx";
import { chooseFile } from "../../ui/transfer.ts";
import { form, job, lacksFile, setFile, study } from "./open-study.ts";
import { Results } from "./Results.tsx";
import type { Run } from "./run.ts";
import { keptRun, runOf } from "./runs.ts";
import { StudyForm } from "./StudyForm.tsx";
import { studyChosen } from "./slice.ts";
import { studies } from "./studies.ts";

const typingPauseMs = 450;

/** The run of the form as it stands, once typing has paused. Leaving pauses it, and coming back goes on. */
function useRun(): Run | undefined {
  const wanted = job.value;
  const view = study.value.view?.(form.value) ?? {};
  const [run, setRun] = useState<Run>();
  const isSameStudy = run?.job.study.kind === wanted.study.kind && !lacksFile.value;
  useEffect(() => {
    if (lacksFile.value) return setRun(undefined);
    const timer = setTimeout(
      () => setRun(runOf(wanted)),
      isSameStudy && !keptRun(wanted) ? typingPauseMs : 0,
    );
    return () => clearTimeout(timer);
  }, [JSON.stringify(wanted), wanted.file, lacksFile.value]);
  useEffect(() => (isSameStudy ? run?.show(view) : undefined), [run, JSON.stringify(view)]);
  useEffect(() => {
    run?.resume();
    return () => run?.pause();
  }, [run]);
  return isSameStudy ? run : undefined;
}

function MissingFile() {
  return (
    <div class="card stack" role="status">
      <p>
        This study is of <strong>{form.value.file}</strong>, which neither a link nor a reload can hold.
        Choose the file to run it. A run that had begun in this tab goes on.
      </p>
      <div class="row">
        <Button kind="primary" icon="upload" onClick={() => chooseFile(setFile)}>
          Choose the file
        </Button>
        <Button onClick={() => setFile(null)}>Study a list of graphs instead</Button>
      </div>
    </div>
  );
}

export function LabScreen() {
  const run = useRun();
  const receive = (event: DragEvent) => {
    if (!study.value.takesFile || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") setFile(event.dataTransfer.files[0] ?? null);
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: a button in the form chooses a file too
    <div class="lab" onDragOver={receive} onDrop={receive}>
      <nav class="lab-tabs" aria-label="Studies">
        {studies.map(({ id, title }) => (
          <button
            key={id}
            type="button"
            aria-current={id === study.value.id}
            onClick={() => dispatch(studyChosen(id))}
          >
            {title}
          </button>
        ))}
      </nav>
      <StudyForm key={study.value.id} />
      <section class="lab-results stack" aria-label="Results">
        {lacksFile.value && <MissingFile />}
        {run && <Results run={run} />}
      </section>
    </div>
  );
}
