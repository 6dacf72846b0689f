import { useState } from "preact/hooks";
import type { Report } from "../engine/types";
import { Notice } from "../ui/notice";
import type { ServerError } from "./connection";

export const BrokenRules = ({ report }: { report: Report }) => (
  <ul class="plain-list">
    {report.errors.map(({ message }) => (
      <li>{message}</li>
    ))}
  </ul>
);

/** For a button that asks the server: one request at a time, and `failure` to draw near it. */
export function useAttempt() {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<ServerError>();
  const clear = () => setError(undefined);
  const run = (action: () => Promise<unknown>) => {
    if (busy) return;
    setBusy(true);
    clear();
    action()
      .catch(setError)
      .finally(() => setBusy(false));
  };
  const failure = error && (
    <div role="alert">
      <Notice tone="error">
        <p>
          {error.message}
          {error.isSilence && " Then try again: nothing is done twice."}
        </p>
        {error.report && <BrokenRules report={error.report} />}
      </Notice>
    </div>
  );
  return { busy, run, failure, clear };
}
