import type { ComponentChildren, ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { later, type Later } from "../engine/later";
import { Button } from "./button";
import { DeadEnd } from "./page";
import { toast } from "./toast";

const cause = "The connection may be down, or Muster may have been updated.";

/** Starts loading once the component is painted. Gives whether that failed. */
export function useLoading(code: Later<unknown> | undefined): boolean {
  const [failed, setFailed] = useState<unknown>();
  useEffect(() => {
    code?.load().catch(() => setFailed(code));
  }, [code]);
  return !!code && failed === code;
}

/** With nothing to load it from, a reload would lose the part of the app that still works. */
const reloadIfReachable = () =>
  fetch(location.pathname, { cache: "no-store" }).then(
    () => location.reload(),
    () => toast("Muster's server does not answer yet."),
  );

export const NotLoaded = () => (
  <DeadEnd title="This page did not load">
    <p>{cause}</p>
    <p>
      <Button onClick={() => void reloadIfReachable()}>Try again</Button>
    </p>
  </DeadEnd>
);

type Fetch<Props> = () => Promise<ComponentType<Props>>;

function lazy<Props extends object>(fetchCode: Fetch<Props>, failure: () => ComponentChildren) {
  const code = later(fetchCode);
  return function Lazy(props: Props) {
    const failed = useLoading(code);
    const Loaded = code.value;
    return Loaded ? <Loaded {...props} /> : failed && failure();
  };
}

/** A page whose code is fetched when it is first shown. */
export const lazyPage = <Props extends object>(fetchCode: Fetch<Props>) =>
  lazy(fetchCode, () => <NotLoaded />);

/** The same for a part of a page, which is painted without it meanwhile. */
export const lazyPart = <Props extends object>(fetchCode: Fetch<Props>) =>
  lazy(fetchCode, () => <p class="hint">A part of this page did not load. {cause}</p>);

/** For a button or a menu: does `action` once its code is there. */
export function withLoaded<T>(code: Later<T>, action: (loaded: T) => void): void {
  if (code.value) action(code.value);
  else code.load().then(action, () => toast(`That did not load. ${cause}`));
}
