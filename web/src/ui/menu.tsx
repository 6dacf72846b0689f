import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "./button";
import { Icon, type IconName } from "./icon";

export interface MenuItem {
  label: string;
  icon: IconName;
  run: () => void;
}

/** A button that discloses a list of actions. They are worked out only when it opens. */
export function Menu({ label, items }: { label: string; items: () => MenuItem[] }) {
  const [open, setOpen] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  const close = () => {
    setOpen(false);
    root.current?.querySelector("button")?.focus();
  };
  useLayoutEffect(() => {
    if (!open) return;
    const closeIfOutside = ({ target }: Event) => {
      if (!root.current?.contains(target as Node)) setOpen(false);
    };
    const events = ["pointerdown", "focusin"];
    for (const name of events) addEventListener(name, closeIfOutside);
    root.current?.lastElementChild?.scrollIntoView({ block: "nearest" });
    return () => events.forEach((name) => removeEventListener(name, closeIfOutside));
  }, [open]);
  return (
    <div
      class="menu"
      ref={root}
      onKeyDown={({ key }) => {
        if (key === "Escape") close();
      }}
    >
      <button
        type="button"
        class="button quiet square"
        aria-label={label}
        title={label}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        <Icon name="more" />
      </button>
      {open && (
        <div class="menu-items">
          {items().map((item) => (
            <Button
              key={item.label}
              kind="quiet"
              icon={item.icon}
              onClick={() => {
                close();
                item.run();
              }}
            >
              {item.label}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}
