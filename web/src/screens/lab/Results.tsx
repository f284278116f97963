import type { Format, Refusal } from "../../solver/protocol.ts";
import { toast } from "../../state/notices.ts";
import { Button } from "../../ui/Button.tsx";
import { FaultNote } from "../../ui/FaultNote.tsx";
import { Progress } from "../../ui/Progress.tsx";
import { download } from "../../ui/transfer.ts";
import { ClaimResults, PaperResults } from "./ClaimResults.tsx";
import { Language } from "./Language.tsx";
import { form, study as openStudy } from "./open-study.ts";
import { QuotientResults } from "./QuotientResults.tsx";
import type { Run } from "./run.ts";
import { CensusResults, OrderResults } from "./SurveyResults.tsx";
import type { Field } from "./studies.ts";
import { TableResults } from "./TableResults.tsx";
import { ValueResults } from "./ValueResults.tsx";

const views = {
  table: TableResults,
  eval: ValueResults,
  claim: ClaimResults,
  papers: PaperResults,
  sample: CensusResults,
  census: CensusResults,
  orders: OrderResults,
  quotient: QuotientResults,
};

const formats: [Format, title: string, extension: string][] = [
  ["csv", "CSV", "csv"],
  ["latex", "LaTeX", "tex"],
  ["b-file", "b-file", "txt"],
];

function timeText(seconds: number): string {
  if (seconds < 100) return `${Math.ceil(seconds)} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${Math.round(seconds / 3600)} h`;
}

function Status({ run }: { run: Run }) {
  const { done, secondsLeft } = run.progress.value;
  const percent = `${Math.floor(100 * done)}%`;
  if (run.state.value === "running") {
    const label =
      secondsLeft === undefined ? "Working" : `${percent} done, about ${timeText(secondsLeft)} left`;
    return <Progress label={label} value={done > 0 ? done : undefined} onStop={() => run.stop()} />;
  }
  const save = (format: Format, extension: string) =>
    run.exported(format).then(
      (text) => download(`${run.job.study.kind}${run.isPartial() ? "-partial" : ""}.${extension}`, text),
      (fault) => toast(fault.message, { error: true }),
    );
  const report = run.report.value;
  return (
    <>
      {run.state.value === "stopped" && (
        <>
          <Button icon="play" onClick={() => run.start()}>
            Go on
          </Button>
          <span class="hint">Stopped at {percent}. These results are partial.</span>
        </>
      )}
      <span class="lab-exports row">
        {formats.map(
          ([format, title, extension]) =>
            report &&
            report.rows.length > 0 &&
            (format !== "b-file" || report.isSequence) && (
              <Button key={format} icon="download" onClick={() => save(format, extension)}>
                {title}
              </Button>
            ),
        )}
      </span>
    </>
  );
}

/** Definitions from another field may stand before a field's own text. */
function fieldOf({ text = "" }: Refusal): string | undefined {
  const holds = ({ name }: Field) =>
    Boolean(form.value[name]?.trim()) &&
    (text === form.value[name] || text.endsWith(`\n${form.value[name]}`));
  return openStudy.value.fields.find(holds)?.label;
}

export function Results({ run }: { run: Run }) {
  const { study } = run.job;
  const [report, fault] = [run.report.value, run.fault.value];
  const View = views[study.kind];
  return (
    <>
      {fault && <FaultNote fault={fault} place={fieldOf(fault)} />}
      {/* Its rows are true as far as they go, but its conclusions were not drawn from what is now asked. */}
      {report && (
        <View
          report={fault ? { ...report, notes: [], outline: { ...report.outline, headline: "" } } : report}
          study={study}
        />
      )}
      {(study.kind === "claim" || study.kind === "eval") && <Language />}
      <div class="lab-status row" data-state={run.state.value}>
        <Status run={run} />
      </div>
    </>
  );
}
