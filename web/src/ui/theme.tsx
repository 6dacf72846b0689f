import { local } from "../lib/local";
import { Button } from "./button";

const root = document.documentElement;
const systemTheme = () => (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");

export function restoreTheme(): void {
  const theme = local.get("theme");
  if (typeof theme === "string") root.dataset.theme = theme;
  else delete root.dataset.theme;
}

/** Switching back to the system's theme follows the system again. */
export function switchTheme(): void {
  const theme = (root.dataset.theme ?? systemTheme()) === "dark" ? "light" : "dark";
  root.dataset.theme = theme;
  if (theme === systemTheme()) local.remove("theme");
  else local.set("theme", theme);
}

export const ThemeButton = () => (
  <Button kind="quiet" icon="theme" label="Switch between light and dark" onClick={switchTheme} />
);
