import type { State } from "@fairlead/cli/answers";
import type { ComponentChildren } from "preact";

export type Tone = State | "unknown";

const SIGNS: Record<Tone, { label: string; path: string }> = {
  ok: { label: "Healthy", path: "M4.8 8.3l2.2 2.2 4.2-4.7" },
  warning: { label: "Warning", path: "M8 4.4v4.2M8 11.4v.1" },
  broken: { label: "Broken", path: "M5.4 5.4l5.2 5.2M10.6 5.4l-5.2 5.2" },
  unknown: { label: "Unknown", path: "M5 8h6" },
};

/** A shape as well as a colour, and a word for screen readers. */
export function Mark({ tone, quiet }: { tone: Tone; quiet?: boolean }) {
  return (
    <svg class={`mark ${tone}`} viewBox="0 0 16 16" role="img" aria-label={SIGNS[tone].label} aria-hidden={quiet}>
      <circle cx="8" cy="8" r="8" />
      <path d={SIGNS[tone].path} />
    </svg>
  );
}

export function Badge({ tone, children }: { tone: Tone; children?: ComponentChildren }) {
  return (
    <span class={`badge ${tone}`}>
      <Mark tone={tone} quiet />
      {children ?? SIGNS[tone].label}
    </span>
  );
}

export function Notice({ tone, children }: { tone: Tone; children: ComponentChildren }) {
  return (
    <p class={`notice ${tone}`} role={tone === "broken" ? "alert" : "status"}>
      <Mark tone={tone} quiet />
      <span>{children}</span>
    </p>
  );
}

export function Empty({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <div class="card empty">
      <h2>{title}</h2>
      <p>{children}</p>
    </div>
  );
}

/** In place of an answer that has not come. */
export function Pending({ error }: { error?: string }) {
  return error ? <Notice tone="broken">{error}</Notice> : <p class="muted">Loading…</p>;
}
