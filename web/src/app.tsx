import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { isEngineLoaded } from "./engine/engine";
import { slot } from "./extensions";
import { route } from "./lib/router";
import { messageOf } from "./lib/words";
import { isStoreRead } from "./store/browser";
import { characters } from "./store/characters";
import { ShownDialog } from "./ui/dialog";
import { DeadEnd } from "./ui/page";
import { Toasts } from "./ui/toast";

const NotFound = () => (
  <DeadEnd title="There is no such page">
    <p>The link may be cut short, or meant for a Muster that has more than this one.</p>
  </DeadEnd>
);

/** An older one may have edits that the store has yet to recover. */
const isJustMade = (id = "") => (characters.get(id)?.created ?? 0) > performance.timeOrigin;

export function App() {
  const address = route.value;
  const [first = "", ...path] = address;
  const [fault, forgetFault] = useErrorBoundary(console.error) as [unknown, () => void];
  useLayoutEffect(() => {
    if (fault) forgetFault();
  }, [address]);
  const Shown = slot("pages").find(({ id }) => id === first)?.Page ?? NotFound;
  // The home page is drawn at once, and fills in. Every other starts from what is stored, or has just been made.
  const hasItsData = isStoreRead.value || (first === "character" && isJustMade(path[0]));
  const mayShow = first === "" || (hasItsData && isEngineLoaded());
  return (
    <>
      {fault ? (
        <DeadEnd title="This page could not be drawn">
          <p>That is a fault in Muster, and your characters are safe. It said: {messageOf(fault)}</p>
        </DeadEnd>
      ) : (
        mayShow && <Shown path={path} />
      )}
      <ShownDialog />
      <Toasts />
    </>
  );
}
