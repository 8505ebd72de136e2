import { useRef, useState } from "preact/hooks";
import { CONFLICT, hasStatus } from "../api/client";
import { notify } from "./notices";
import { reloadPage } from "./session";

export const CHANGED_ELSEWHERE =
  "This was changed elsewhere, so nothing was saved. The page now shows the newer version.";

export function explainFailure(error: unknown): string {
  if (!hasStatus(error, CONFLICT)) return (error as Error).message;
  reloadPage();
  return CHANGED_ELSEWHERE;
}

export interface Task {
  problem?: string;
  /** Does the work, unless earlier work is still under way, as after a double click. */
  run(work: () => Promise<unknown>): Promise<void>;
}

function useGuard(report: (problem?: string) => void): Task["run"] {
  const busy = useRef(false);
  return async (work) => {
    if (busy.current) return;
    busy.current = true;
    try {
      await work();
      report(undefined);
    } catch (error) {
      report(explainFailure(error));
    } finally {
      busy.current = false;
    }
  };
}

/** For a form, which shows its own `problem`. */
export function useTask(): Task {
  const [problem, setProblem] = useState<string>();
  return { problem, run: useGuard(setProblem) };
}

/** For a lone button, whose failure becomes a notice. */
export function useCommand(): Task["run"] {
  return useGuard((problem) => problem && notify({ problem }));
}
