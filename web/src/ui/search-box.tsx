import { Icon } from "./icon";

interface Props {
  label: string;
  /** Where there is no room for the label. */
  placeholder?: string;
  value: string;
  onInput: (text: string) => void;
}

export const SearchBox = ({ label, placeholder = label, value, onInput }: Props) => (
  <div class="search">
    <Icon name="search" />
    <input
      type="search"
      aria-label={label}
      placeholder={placeholder}
      value={value}
      onInput={(event) => onInput(event.currentTarget.value)}
    />
  </div>
);
