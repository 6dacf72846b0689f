// Advice is fetched after the first form is painted. Until then, or if it fails to come, a step does without it.
import type { ComponentType } from "preact";
import { later } from "../../engine/later";
import { lazyPart, useLoading } from "../../ui/lazy";

export const advice = later(() => import("./code"));

type Code = NonNullable<typeof advice.value>;

const optional = <Props extends object>(pick: (code: Code) => ComponentType<Props>) =>
  function Optional(props: Props) {
    useLoading(advice);
    const Loaded = advice.value && pick(advice.value);
    return Loaded ? <Loaded {...props} /> : null;
  };

export const Duel = optional((code) => code.Duel);
export const FoePicker = optional((code) => code.FoePicker);
export const KitShortcut = optional((code) => code.KitShortcut);
export const ProspectLine = optional((code) => code.ProspectLine);
export const ShopNote = optional((code) => code.ShopNote);
export const WareAdvice = optional((code) => code.WareAdvice);
export const WareLine = optional((code) => code.WareLine);

// These are all that their page or dialog has, so a failure is told.
export const AttributeAdvice = lazyPart(async () => (await advice.load()).AttributeAdvice);
export const MatchupsStep = lazyPart(async () => (await advice.load()).MatchupsStep);
