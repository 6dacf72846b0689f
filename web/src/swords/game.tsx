import { defineGame, type Step, stepOf } from "../editor/game";
import { Button } from "../ui/button";
import { useLoading } from "../ui/lazy";
import { Notice } from "../ui/notice";
import { advice, MatchupsStep } from "./advice/lazy";
import { AttributesStep } from "./steps/attributes";
import { BoonsBanesStep } from "./steps/boons-banes";
import { CampaignStep } from "./steps/campaign";
import { EquipmentStep } from "./steps/equipment";
import { PointsStep, StepCategory } from "./steps/points";
import { RaceStep } from "./steps/race";
import { SchoolStep } from "./steps/school";
import { SkillsStep } from "./steps/skills";
import { StoryStep } from "./steps/story";
import { WealthStep } from "./steps/wealth";
import "./swords.css";
import type { StepProps, Swords } from "./types";

/** Choices that these rules do not know or allow have no control of their own, so they are offered for removal here. */
function Strays({ session, step }: StepProps & { step: string }) {
  const strays = session.pick(({ form }) =>
    form.errors.filter(
      (error) =>
        (error.code === "unknown_id" || error.code === "banned") &&
        error.field !== "class_boons" &&
        stepOf(swordsGame, error)?.id === step,
    ),
  );
  return strays.map(({ field = "", message }) => (
    <div key={field} data-field={field}>
      <Notice tone="error">
        <p>{message}</p>
        <p>
          <Button icon="trash" onClick={() => session.set(field, null)}>
            Remove it
          </Button>
        </p>
      </Notice>
    </div>
  ));
}

/** `category` is the one whose PCP pay for the step. */
function step({ Page, category, ...rest }: Step<Swords> & { category?: string }): Step<Swords> {
  return {
    ...rest,
    Page: function StepPage({ session }) {
      // Early, so that a later step is drawn with its advice and no row moves.
      useLoading(advice);
      return (
        <>
          <Strays session={session} step={rest.id} />
          {category && <StepCategory session={session} id={category} />}
          <Page session={session} />
        </>
      );
    },
  };
}

const steps = [
  step({
    id: "campaign",
    title: "Campaign",
    intro: "Go through the steps in any order. Everything is saved as you go, and everything can be undone.",
    owns: ({ field = "" }) => /^(power_level|rules|name)\b/.test(field),
    summary: ({ form }) => form.sheet.power_level,
    Page: CampaignStep,
  }),
  step({
    id: "points",
    title: "Creation points",
    intro:
      "Share your player creation points (PCP) among the categories. Each pays for one of the next steps, where you can change it again.",
    sections: ["pcp"],
    budgets: [{ id: "pcp", name: "Player creation points", short: "PCP" }],
    Page: PointsStep,
  }),
  step({
    id: "race",
    title: "Race",
    intro: "Rarer races take more player creation points (PCP).",
    category: "race",
    sections: ["race"],
    summary: ({ form }) => form.sheet.race ?? undefined,
    Page: RaceStep,
  }),
  step({
    id: "attributes",
    title: "Attributes",
    intro: "Your body and mind. Race, boons and banes are added to what you buy here.",
    category: "attributes",
    sections: ["attributes"],
    budgets: [{ id: "attributes", name: "Attribute points", short: "Attributes" }],
    Page: AttributesStep,
  }),
  step({
    id: "boons",
    title: "Boons & banes",
    intro: "Boons cost points and banes earn them. The score must end at 0 or more.",
    category: "boons_banes",
    sections: ["boons_banes"],
    budgets: [{ id: "boons_banes", name: "Boon points", short: "Boons" }],
    Page: BoonsBanesStep,
  }),
  step({
    id: "skills",
    title: "Skills",
    intro:
      "A packet gives several skills for less than they cost singly, so start with those. Intelligence adds to your points.",
    category: "skills",
    sections: ["skills"],
    budgets: [{ id: "skills", name: "Skill points", short: "Skills" }],
    Page: SkillsStep,
  }),
  step({
    id: "wealth",
    title: "Class & wealth",
    intro: "Your place in the world gives you money, free boons and wealth points for assets.",
    category: "wealth",
    sections: ["wealth"],
    budgets: [
      { id: "class", name: "PCP for class and wealth", short: "" },
      { id: "wealth_points", name: "Wealth points", short: "Assets" },
    ],
    summary: ({ form }) => form.sheet.social_class,
    Page: WealthStep,
  }),
  step({
    id: "equipment",
    title: "Equipment",
    intro:
      "Press the name of a thing for what its figures and qualities mean. You keep the money that you do not spend. Some schools, in the next step, have a fee.",
    sections: ["inventory"],
    budgets: [{ id: "money", name: "Money", short: "Money", note: ({ details }) => details.coin_rates }],
    Page: EquipmentStep,
  }),
  step({
    id: "school",
    title: "School",
    intro: "Where you learned to fight. You need no school, and may save these points for later.",
    category: "proficiencies",
    sections: ["proficiencies", "arts"],
    budgets: [{ id: "proficiencies", name: "Proficiency points", short: "School" }],
    addedBudgets: ({ details }) =>
      details.art_budgets.map(({ id, name }) => ({ id, name: `${name} points`, short: name, field: "arts" })),
    fieldOf: ({ section }) => (section === "arts" ? "arts" : undefined),
    Page: SchoolStep,
  }),
  step({
    id: "matchups",
    title: "Matchups",
    intro: "How you would fare in a fight, blow for blow. Nothing here is a choice that you must make.",
    Page: MatchupsStep,
  }),
  step({
    id: "story",
    title: "Story",
    intro: "All of this is optional, and goes on the sheet.",
    Page: StoryStep,
  }),
];

export const swordsGame = defineGame<Swords>({
  create: () => ({ game: "swords" }),
  beginsPlanning: true,
  summary: ({ form: { sheet } }) =>
    [sheet.race, sheet.school?.name ?? sheet.social_class].filter(Boolean).join(" "),
  steps,
});
