import type { Problem as Finding, ObjectRef } from "@fairlead/cli/answers";
import { useState } from "preact/hooks";
import { Mark } from "./marks.tsx";
import { amend } from "./place.ts";
import { fieldOf, idOf, isRoute, keyOf } from "./wording.ts";

/** A route's name opens its details. */
export function ObjectName({ object }: { object: ObjectRef }) {
  return isRoute(object) ? (
    <button type="button" class="link" aria-haspopup="dialog" onClick={() => amend({ route: idOf(object) })}>
      {keyOf(object)}
    </button>
  ) : (
    <strong>{keyOf(object)}</strong>
  );
}

export function Fix({ text }: { text: string }) {
  const [copied, setCopied] = useState(false);
  const [, advice, code] = /^(?:((?!kubectl ).*)\n?)?([^]*)$/.exec(text) ?? [];
  return (
    <div class="fix">
      <span class="label">Fix</span>
      <div>
        {advice && <p>{advice}</p>}
        {code && <pre>{code}</pre>}
      </div>
      {code && (
        <button
          type="button"
          onBlur={() => setCopied(false)}
          onClick={() => navigator.clipboard.writeText(code).then(() => setCopied(true))}
        >
          {copied ? "Copied" : "Copy"}
        </button>
      )}
    </div>
  );
}

export function Problem({ finding, nameless }: { finding: Finding; nameless?: boolean }) {
  const { object, severity, reason, message, path, fix, location } = finding;
  return (
    <li class="problem">
      <Mark tone={severity === "error" ? "broken" : severity} />
      <div>
        <p class="heading">
          {object && !nameless && (
            <>
              <span class="muted">{object.kind}</span> <ObjectName object={object} />
            </>
          )}
          <span class="tag">{reason}</span>
          {location && <code>{[location.file, location.line].filter(Boolean).join(":")}</code>}
          {path && <code class="muted">{fieldOf(path)}</code>}
        </p>
        <p>{message}</p>
        {fix && <Fix text={fix} />}
      </div>
    </li>
  );
}
