import { useRef, useState } from "preact/hooks";

/**
 * An input whose every keystroke is an edit. It shows what was typed, even where the engine refused or tidied
 * that, until the focus leaves or the value changes by other means, such as undo.
 */
export function useTyping(value: string, commit: (text: string, burst: object) => void) {
  const [draft, setDraft] = useState<string>();
  const typing = useRef({ burst: {}, justTyped: false, value }).current;
  const overtaken = value !== typing.value && !typing.justTyped;
  typing.value = value;
  typing.justTyped = false;
  if (overtaken && draft !== undefined) setDraft(undefined);

  const finish = () => {
    typing.burst = {};
    setDraft(undefined);
  };
  return {
    value: overtaken ? value : (draft ?? value),
    onInput({ currentTarget }: { currentTarget: { value: string } }) {
      typing.justTyped = currentTarget.value !== draft;
      setDraft(currentTarget.value);
      commit(currentTarget.value, typing.burst);
    },
    onBlur: finish,
  };
}
