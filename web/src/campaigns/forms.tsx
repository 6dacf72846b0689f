interface Props {
  label: string;
  value: string;
  onInput: (name: string) => void;
  placeholder?: string;
}

export const NameField = ({ label, value, onInput, placeholder }: Props) => (
  <label class="field">
    <span>{label}</span>
    <input
      required
      pattern=".*\S.*"
      autocomplete="off"
      placeholder={placeholder}
      value={value}
      onInput={(event) => onInput(event.currentTarget.value)}
    />
  </label>
);

/** For `onSubmit`. */
export const submitting = (action: () => void) => (event: Event) => {
  event.preventDefault();
  action();
};
