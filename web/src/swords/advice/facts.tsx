import type { ComponentChildren } from "preact";

/** Sentences under their headings. One with nothing to say is left out. */
export const Facts = ({ facts }: { facts: [string, ComponentChildren][] }) => (
  <dl class="advice-facts">
    {facts.map(
      ([name, fact]) =>
        fact && (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{fact}</dd>
          </div>
        ),
    )}
  </dl>
);
