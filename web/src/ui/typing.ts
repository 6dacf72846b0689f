import { useRef, useState } from "preact/hooks";

/**
 * An input whose every keystroke is an edit. It shows what was typed, even where the engine refused or tidied
 * that, until the focus leaves or the value changes by other means, such as undo.
 */
export function useTyping(value: string, commit: (text: string, burst: object) => void) {
  // An object, so that setting it always draws the input again.
  const [draft, setDraft] = useState<{ text: string }>();
  const typing = useRef({ burst: {}, justTyped: false, value }).current;
  const overtaken = value !== typing.value && !typing.justTyped;
  typing.value = value;
  typing.justTyped = false;
  if (overtaken && draft) setDraft(undefined);

  const finish = () => {
    typing.burst = {};
    setDraft(undefined);
  };
  return {
    value: overtaken ? value : (draft?.text ?? value),
    onInput({ currentTarget: { value: text } }: { currentTarget: { value: string } }) {
      typing.justTyped = true;
      setDraft({ text });
      commit(text, typing.burst);
    },
    onBlur: finish,
  };
}
