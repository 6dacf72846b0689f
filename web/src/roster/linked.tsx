// For the pages of links that carry a whole file.
import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../lib/words";
import { DeadEnd } from "../ui/page";

/** What `read` makes of the link, or as a string why it cannot. Undefined until that is known. */
export function useLinked<T extends object>(
  path: string[],
  read: (path: string[]) => Promise<T | undefined>,
) {
  const [opened, setOpened] = useState<T | string>();
  useEffect(() => {
    read(path).then(setOpened, (error: unknown) => setOpened(messageOf(error)));
  }, [path.join("/")]);
  return opened;
}

export const BrokenLink = ({ reason }: { reason: string }) => (
  <DeadEnd title="This link cannot be opened">
    <p>{reason}</p>
  </DeadEnd>
);
