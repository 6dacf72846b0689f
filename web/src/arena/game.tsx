import type { ComponentType } from "preact";
import { useMemo } from "preact/hooks";
import { defineGame, type Step } from "../editor/game";
import { openCharacter } from "../engine/engine";
import type { Arena, ArenaSheet } from "../engine/types";
import { Button } from "../ui/button";
import { Notice } from "../ui/notice";
import "./advice/advice.css";
import "./arena.css";
import { gameFolder } from "./folder/game-folder";
import { Portrait } from "./portrait";
import "./roll/roll.css";
import { ClassStep } from "./steps/class";
import { NameStep } from "./steps/name";
import { PlayStep } from "./steps/play";
import { PortraitStep } from "./steps/portrait";
import { ProvinceStep } from "./steps/province";
import { RollStep } from "./steps/roll";
import { freshState, nameIn, tables } from "./tables";
import type { StepProps } from "./types";

/** A file begun by hand may have no `state`, without which nothing can be drawn. */
const withDice = (Page: ComponentType<StepProps>) =>
  function WithDice({ session }: StepProps) {
    const { state, recorded } = session.view.form.sheet;
    if (state || recorded) return <Page session={session} />;
    return (
      <Notice tone="warning">
        <p>This character has no dice yet. They decide the home city and every roll.</p>
        <p data-field="state">
          <Button icon="dice" onClick={() => session.set("state", freshState())}>
            Shake the dice
          </Button>
        </p>
      </Notice>
    );
  };

const steps: Step<Arena>[] = [
  {
    id: "class",
    title: "Class",
    intro: "Choose what you are, or let the quiz tell you. You can come back to any step, and undo anything.",
    sections: ["class"],
    summary: ({ form }) => nameIn(tables().classes, form.sheet.class),
    Page: ClassStep,
  },
  {
    id: "name",
    title: "Name and gender",
    sections: ["name", "gender"],
    summary: ({ form }) => form.name,
    Page: NameStep,
  },
  {
    id: "province",
    title: "Province",
    intro: "Where you come from decides your race, and the attributes that the dice add to.",
    sections: ["race"],
    summary: ({ form }) => form.sheet.province,
    Page: withDice(ProvinceStep),
  },
  {
    id: "roll",
    title: "Attributes",
    intro: "Roll until you like what you see, then spend the bonus points. No roll is lost.",
    sections: ["dice", "bonus"],
    budgets: [{ id: "bonus", name: "Bonus points", short: "Bonus points" }],
    summary: ({ details }) => (details.rolled ? undefined : "Not rolled"),
    Page: withDice(RollStep),
  },
  {
    id: "portrait",
    title: "Portrait",
    intro: "Choose the face that goes on your sheet.",
    sections: ["portrait"],
    Page: PortraitStep,
  },
  { id: "into-the-game", title: "Play this character", Page: PlayStep },
];

function Picture({ text }: { text: string }) {
  const form = useMemo(() => openCharacter(text).result?.form, [text]);
  const sheet = form?.sheet as ArenaSheet | undefined;
  if (sheet?.race) return <Portrait race={sheet.race} gender={sheet.gender} portrait={sheet.portrait} />;
  return <span class="arms">{/./u.exec(form?.name ?? "")?.[0] ?? "?"}</span>;
}

const arena = defineGame<Arena>({
  create: () => ({ game: "arena", state: freshState() }),
  summary: ({ form: { sheet } }) =>
    [
      sheet.level > 1 && `Level ${sheet.level}`,
      nameIn(tables().races, sheet.race),
      nameIn(tables().classes, sheet.class),
    ]
      .filter(Boolean)
      .join(" "),
  steps,
  Picture,
  sheetArguments: ({ form }) => ({ portrait: gameFolder.portrait(form.sheet) }),
});

/** The game, once what it keeps in the browser has been read. */
export const prepareArena = () => gameFolder.restore().then(() => arena);
