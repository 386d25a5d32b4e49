import { useTheme } from "../../device/settings";
import { Choices } from "./fields";

const THEMES = [
  { value: "system", label: "Automatic" },
  { value: "light", label: "Light" },
  { value: "dark", label: "Dark" },
] as const;

export function ThemeSwitch() {
  const [theme, setTheme] = useTheme();
  return <Choices label="Theme" options={THEMES} value={theme} onChange={setTheme} />;
}
