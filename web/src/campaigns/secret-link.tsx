import type { ComponentChildren, ComponentType } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Page } from "../extensions";
import { navigate } from "../lib/router";
import { Button } from "../ui/button";
import { DeadEnd, PageFrame } from "../ui/page";
import type { ServerError } from "./connection";
import { forget, isToken, recall, remember, type Remembered } from "./memory";

export interface LinkProps {
  linkKey: string;
  /** The parts of the address after the key. */
  path: string[];
}

/** A page that a secret link leads to. The token is put away before `Shown` is drawn. */
export function secretPage(role: Remembered["role"], Shown: ComponentType<LinkProps>): Page {
  return function SecretPage({ path: [given = "", ...path] }) {
    const key = useMemo(() => (isToken(given) ? remember({ role, token: given }) : given), [given]);
    const usable = useMemo(() => isToken(key) || recall(key)?.role === role, [key]);
    useLayoutEffect(() => {
      if (key !== given) navigate(["#", role, key, ...path].join("/"), { replace: true });
    }, [given]);
    return usable ? (
      <Shown key={key} linkKey={key} path={path} />
    ) : (
      <DeadEnd title="This is not a whole link">
        <p>
          It may have been cut short, or copied from the address bar of another browser, where alone it works.
          To play, ask your game master for the table's join link.
        </p>
      </DeadEnd>
    );
  };
}

interface AbsentProps {
  problem?: ServerError;
  linkKey: string;
  children?: ComponentChildren;
}

/** In place of a page that the server has not given. */
export function Absent({ problem, linkKey, children }: AbsentProps) {
  if (!problem) {
    return (
      <PageFrame title="Finding the table">
        <h1 class="unseen">Finding the table</h1>
      </PageFrame>
    );
  }
  const discard = () => {
    forget(linkKey);
    navigate("#/");
  };
  return (
    <DeadEnd title={problem.isFinal ? "This link does not work" : "The table is out of reach"}>
      <p>{problem.message}</p>
      {!problem.isFinal && <p>This page keeps trying.</p>}
      {children ??
        (problem.isFinal && recall(linkKey)?.name && (
          <p>
            <Button icon="trash" onClick={discard}>
              Take it off my list of campaigns
            </Button>
          </p>
        ))}
    </DeadEnd>
  );
}
