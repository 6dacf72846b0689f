import "./help.css";

import { useLayoutEffect } from "preact/hooks";
import { pages } from "virtual:manual";
import { DeadEnd, PageFrame } from "../ui/page";

/** `#/help` has the contents, `#/help/PAGE` a page, and `#/help/PAGE/HEADING` a place on it. */
export function HelpPage({ path: [name = "", anchor] }: { path: string[] }) {
  useLayoutEffect(() => {
    const heading = anchor ? document.getElementById(`help-${anchor}`) : null;
    if (!heading) return;
    heading.tabIndex = -1;
    heading.focus({ preventScroll: true });
    heading.scrollIntoView();
  }, [name, anchor]);
  const page = pages.get(name);
  if (!page)
    return (
      <DeadEnd title="Help has no such page">
        <p>
          <a href="#/help">See what Help has</a>
        </p>
      </DeadEnd>
    );
  return (
    <PageFrame title={page.title}>
      <article class={name ? "manual" : "manual contents"} dangerouslySetInnerHTML={{ __html: page.html }} />
      {name && (
        <p>
          <a class="button" href="#/help">
            All of Help
          </a>
        </p>
      )}
    </PageFrame>
  );
}
