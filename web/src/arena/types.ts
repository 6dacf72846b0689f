import type { Arena } from "../engine/types";
import type { Session } from "../store/session";

export interface StepProps {
  session: Session<Arena>;
}
