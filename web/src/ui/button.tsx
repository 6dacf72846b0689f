import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./icon";

interface Props {
  onClick?: () => void;
  icon?: IconName;
  kind?: "plain" | "primary" | "quiet";
  /** Its name for screen readers, where it has no text or the text alone would be unclear. */
  label?: string;
  /** It keeps the focus, unlike a natively disabled button. */
  disabled?: boolean;
  submit?: boolean;
  /** Each of several quick presses acts. Otherwise a double click acts once. */
  repeats?: boolean;
  children?: ComponentChildren;
}

export const Button = ({
  onClick,
  icon,
  kind = "plain",
  label,
  disabled,
  submit,
  repeats,
  children,
}: Props) => (
  <button
    type={submit && !disabled ? "submit" : "button"}
    class={`button ${kind}${children ? "" : " square"}`}
    aria-label={label}
    title={children ? undefined : label}
    aria-disabled={disabled}
    data-repeats={repeats}
    onClick={disabled ? undefined : onClick}
  >
    {icon && <Icon name={icon} />}
    {children}
  </button>
);
