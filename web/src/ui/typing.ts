import { useRef, useState } from "preact/hooks";

type Commit = (text: string, burst: object) => void;

/**
 * An input whose every keystroke is an edit. It shows what was typed, even where the engine refused or tidied
 * that, until `finish` is called or the value changes by other means, such as undo.
 */
export function useTyping(value: string, commit: Commit) {
  // An object, so that setting it always draws the input again.
  const [draft, setDraft] = useState<{ text: string }>();
  const typing = useRef<{ burst?: { commit: Commit }; justTyped?: boolean; value: string }>({
    value,
  }).current;
  const finish = () => {
    typing.burst = undefined;
    setDraft(undefined);
  };
  const overtaken = value !== typing.value && !typing.justTyped;
  typing.value = value;
  typing.justTyped = false;
  if (overtaken && draft) finish();

  return {
    text: overtaken ? value : (draft?.text ?? value),
    isDraft: !overtaken && !!draft,
    onInput: ({ currentTarget: { value: text } }: { currentTarget: { value: string } }) => {
      typing.justTyped = true;
      setDraft({ text });
      // Each edit of a burst applies to the character as it was before the first, and so does the first `commit`.
      typing.burst ??= { commit };
      typing.burst.commit(text, typing.burst);
    },
    finish,
  };
}
