import { useEffect } from "preact/hooks";
import { gameOf } from "../extensions";
import { nameOr } from "../lib/words";
import { characterActions } from "../roster/actions";
import type { Session } from "../store/session";
import { Icon } from "../ui/icon";
import { Menu } from "../ui/menu";
import { useTitle } from "../ui/page";
import { switchTheme } from "../ui/theme";
import { UndoButtons } from "../ui/undo-buttons";

/** A dialog, and any box whose text is not part of the character, has the browser's own undo. */
const hasOwnUndo = (target: EventTarget | null) =>
  target instanceof Element &&
  (!!target.closest("dialog") ||
    (target.matches("textarea, input:not([type=checkbox], [type=radio])") &&
      !target.closest(":is(.field, .stepper)[data-field]")));

function useUndoKeys(session: Session): void {
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      const key = event.key.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== "z" && key !== "y")) return;
      if (hasOwnUndo(event.target)) return;
      event.preventDefault();
      if (key === "y" || event.shiftKey) session.redo();
      else session.undo();
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [session]);
}

/** `place` is the step's title, for the window's. */
export function Toolbar({ session, place }: { session: Session; place: string }) {
  const { name, game } = session.pick(({ form }) => ({ name: nameOr(form.name), game: form.game }));
  useTitle(`${place} · ${name}`);
  useUndoKeys(session);
  return (
    <header class="masthead">
      <a class="brand" href="#/" aria-label="Muster: your characters" title="Your characters">
        <Icon name="back" />
        <Icon name="shield" />
        <span class="wide-only">Muster</span>
      </a>
      <p class="masthead-title">
        <strong>{name}</strong> <span class="wide-only">{gameOf(game)?.name}</span>
      </p>
      <UndoButtons of={session} />
      <Menu
        label="Share, print and more"
        items={() => [
          ...characterActions(session.view),
          { label: "Print the sheet", icon: "print", run: () => print() },
          { label: "Light or dark", icon: "theme", run: switchTheme },
        ]}
      />
    </header>
  );
}
