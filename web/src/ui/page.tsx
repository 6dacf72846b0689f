import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { Icon } from "./icon";
import { StorageNotice } from "./storage-notice";
import { ThemeButton } from "./theme";

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title ? `${title} · Muster` : "Muster";
  }, [title]);
}

/** On arriving at `place`, starts from the top, where a screen reader reads the heading. */
export function useArrival(place: string): void {
  useLayoutEffect(() => {
    scrollTo(0, 0);
    const heading = document.querySelector("main h1");
    if (!(heading instanceof HTMLElement)) return;
    heading.tabIndex = -1;
    heading.focus({ preventScroll: true });
  }, [place]);
}

/** Any page but the editor. Its content starts with an h1. */
export function PageFrame({ title, children }: { title: string; children: ComponentChildren }) {
  useTitle(title);
  useArrival(title);
  return (
    <>
      <header class="masthead">
        <a class="brand" href="#/">
          <Icon name="shield" />
          Muster
        </a>
        <span class="grow" />
        <a class="button quiet" href="#/help">
          Help
        </a>
        <ThemeButton />
      </header>
      <main class="page stack loose">
        <StorageNotice />
        {children}
      </main>
    </>
  );
}

/** A page that says why there is nothing to show. */
export const DeadEnd = ({ title, children }: { title: string; children: ComponentChildren }) => (
  <PageFrame title={title}>
    <div class="dead-end stack">
      <h1>{title}</h1>
      {children}
      <p>
        <a class="button primary" href="#/">
          Go to your characters
        </a>
      </p>
    </div>
  </PageFrame>
);
