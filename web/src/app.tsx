import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { CharacterPage } from "./editor/character-page";
import { type Page, pages } from "./extensions";
import { useObserved } from "./lib/observable";
import { route } from "./lib/router";
import { messageOf } from "./lib/words";
import { HomePage } from "./roster/home-page";
import { SharePage } from "./roster/share-page";
import { ShownDialog } from "./ui/dialog";
import { DeadEnd } from "./ui/page";
import { Toasts } from "./ui/toast";

const NotFound = () => (
  <DeadEnd title="There is no such page">
    <p>The link may be cut short, or meant for a Muster that has more than this one.</p>
  </DeadEnd>
);

const allPages = new Map<string, Page>(
  Object.entries({ "": HomePage, character: CharacterPage, share: SharePage, ...pages }),
);

export function App() {
  const address = useObserved(route).value;
  const [first = "", ...path] = address;
  const [fault, forgetFault] = useErrorBoundary(console.error) as [unknown, () => void];
  useLayoutEffect(() => {
    if (fault) forgetFault();
  }, [address]);
  const Shown = allPages.get(first) ?? NotFound;
  return (
    <>
      {fault ? (
        <DeadEnd title="This page could not be drawn">
          <p>That is a fault in Muster, and your characters are safe. It said: {messageOf(fault)}</p>
        </DeadEnd>
      ) : (
        <Shown path={path} />
      )}
      <ShownDialog />
      <Toasts />
    </>
  );
}
