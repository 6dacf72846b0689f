import type { Swords } from "../engine/types";
import type { Session } from "../store/session";

export type { BodySide, Cover, Holding, Side, Swords } from "../engine/types";

export interface StepProps {
  session: Session<Swords>;
}
