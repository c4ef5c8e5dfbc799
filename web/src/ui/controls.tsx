import "./controls.css";
import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { type Color, COLORS } from "../game/board";
import { scoreText, words } from "../game/text";

interface ButtonProps {
  onClick: () => void;
  icon?: LucideIcon;
  kind?: "primary" | "quiet";
  disabled?: boolean;
  expanded?: boolean;
  children: ComponentChildren;
}

// aria-disabled keeps the keyboard's focus on a button that has just done its last step.
export function Button({
  onClick,
  icon: Icon,
  kind,
  disabled,
  expanded,
  children,
}: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={classes("button", kind)}
      aria-disabled={disabled}
      aria-expanded={expanded}
      onClick={disabled ? undefined : onClick}
    >
      {Icon && <Icon size={17} aria-hidden />}
      <span>{children}</span>
    </button>
  );
}

interface IconButtonProps {
  onClick: () => void;
  icon: LucideIcon;
  label: string;
  disabled?: boolean;
  expanded?: boolean;
  /** It is meant to be clicked many times in a row, so a double click counts twice. */
  repeats?: boolean;
}

export function IconButton({ icon: Icon, label, ...props }: IconButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class="button quiet icon"
      aria-label={label}
      title={label}
      aria-disabled={props.disabled}
      aria-expanded={props.expanded}
      data-repeats={props.repeats}
      onClick={props.disabled ? undefined : props.onClick}
    >
      <Icon size={20} aria-hidden />
    </button>
  );
}

interface ChoiceProps<Value> {
  label: string;
  value: Value;
  options: readonly (readonly [Value, ComponentChildren])[];
  onChange: (value: Value) => void;
}

/** One of a few options, side by side. */
export function Choice<Value>({
  label,
  value,
  options,
  onChange,
}: ChoiceProps<Value>): JSX.Element {
  const name = useId();
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="choice">
        {options.map(([option, content]) => (
          <label>
            <input
              type="radio"
              name={name}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            <span>{content}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface ToggleProps {
  on: boolean;
  onChange: (on: boolean) => void;
  children: ComponentChildren;
}

export function Toggle({ on, onChange, children }: ToggleProps): JSX.Element {
  return (
    <button type="button" class="toggle" aria-pressed={on} onClick={() => onChange(!on)}>
      {children}
    </button>
  );
}

export function Score({ score, exact }: { score: number; exact: boolean }): JSX.Element {
  return (
    <span class={classes("score", exact && "exact")} title={exact ? words.proved : words.estimate}>
      {scoreText(score, exact)}
    </span>
  );
}

/** A small disc beside text. */
export function Stone({ color }: { color: Color }): JSX.Element {
  return <span class={`stone ${color}`} aria-hidden />;
}

/** Black and White, as options of a Choice. */
export function colorOptions(): [Color, JSX.Element][] {
  return COLORS.map((color) => [
    color,
    <>
      <Stone color={color} /> {words[color]}
    </>,
  ]);
}

/** A thin line that moves while the engine works. */
export function Activity({ busy }: { busy: boolean }): JSX.Element {
  return <div class={classes("activity", busy && "busy")} aria-hidden />;
}

export function classes(...names: (string | false | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}
