import { useState } from "preact/hooks";
import { Icon } from "./icon";

const KEY = "theme";

export function applyTheme() {
  document.documentElement.dataset.theme = localStorage.getItem(KEY) ?? "system";
}

export function ThemeSwitch() {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const [theme, setTheme] = useState(localStorage.getItem(KEY) ?? system);
  const other = theme === "dark" ? "light" : "dark";
  const flip = () => {
    // Switching back to the system's theme follows the system again.
    if (other === system) localStorage.removeItem(KEY);
    else localStorage.setItem(KEY, other);
    applyTheme();
    setTheme(other);
  };
  return (
    <button type="button" class="quiet" aria-label={`Switch to the ${other} theme`} onClick={flip}>
      <Icon name="theme" />
    </button>
  );
}
