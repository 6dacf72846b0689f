import { Button } from "./button";

interface Undoable {
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  undo(): unknown;
  redo(): unknown;
}

export const UndoButtons = ({ of }: { of: Undoable }) => (
  <>
    <Button repeats kind="quiet" icon="undo" label="Undo" disabled={!of.canUndo} onClick={() => of.undo()} />
    <Button repeats kind="quiet" icon="redo" label="Redo" disabled={!of.canRedo} onClick={() => of.redo()} />
  </>
);
