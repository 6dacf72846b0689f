import { Icon } from "./icon";

interface Props {
  label: string;
  value: string;
  onInput: (text: string) => void;
}

export const SearchBox = ({ label, value, onInput }: Props) => (
  <div class="search">
    <Icon name="search" />
    <input
      type="search"
      aria-label={label}
      placeholder={label}
      value={value}
      onInput={(event) => onInput(event.currentTarget.value)}
    />
  </div>
);
