import { Glossed } from "../../help/Glossed.tsx";
import type { Report, StudyRequest } from "../../solver/protocol.ts";

export interface ResultProps {
  report: Report;
  study: StudyRequest;
}

export function Notes({ report }: { report: Report }) {
  if (report.notes.length === 0) return null;
  return (
    <p class={report.status === "bad input" ? "lab-notes error-text" : "lab-notes"}>
      <Glossed text={report.notes.join(" ")} />
    </p>
  );
}
