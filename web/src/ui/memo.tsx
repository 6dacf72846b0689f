import { Component, type ComponentChildren } from "preact";

interface Props {
  /** Everything that `draw` shows and that can change. It is compared as JSON. */
  of: unknown;
  draw: () => ComponentChildren;
}

/** Spares a row of a long list from being drawn again by an edit that does not touch it. */
export class Memo extends Component<Props> {
  private drawn = "";

  override shouldComponentUpdate({ of }: Props): boolean {
    return JSON.stringify(of) !== this.drawn;
  }

  override render({ of, draw }: Props): ComponentChildren {
    this.drawn = JSON.stringify(of);
    return draw();
  }
}
