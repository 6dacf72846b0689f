import type { Seat } from "../api";

const timeOf = (seconds: number) =>
  new Date(seconds * 1000).toLocaleString(undefined, {
    weekday: "short",
    hour: "numeric",
    minute: "2-digit",
  });

/** Says when the game master's copy may not be what the player has. */
export function Behind({ seat: { character, player, unhanded, in_touch, last_heard } }: { seat: Seat }) {
  if (!character || (in_touch && !unhanded)) return null;
  return (
    <p class="seat-behind screen-only">
      {!in_touch &&
        `Out of touch${last_heard ? ` since ${timeOf(last_heard)}` : ""}, so this may be behind. `}
      {unhanded && `${player} has changes of creation that are not handed in.`}
    </p>
  );
}
