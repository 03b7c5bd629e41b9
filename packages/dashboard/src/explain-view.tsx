import type { Explanation, Journey } from "@fairlead/cli/answers";
import { useEffect, useRef, useState } from "preact/hooks";
import { Features } from "./features.tsx";
import { apiUrl, ask, type Live } from "./live.ts";
import { Empty, Mark, Notice } from "./marks.tsx";
import type { Place } from "./place.ts";
import { Fix } from "./problem.tsx";
import { keyOf } from "./wording.ts";

const METHODS = ["POST", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS"];

function JourneyView({ journey: { gateway, steps, outcome, features, reaches } }: { journey: Journey }) {
  return (
    <section class="card journey">
      {gateway && (
        <h3>
          <span class="muted">Through {gateway.kind}</span> {keyOf(gateway)}
        </h3>
      )}
      <Notice tone={reaches ? "ok" : outcome.type === "unknown" ? "unknown" : "broken"}>
        <strong>{outcome.summary}</strong>
      </Notice>
      <ol>
        {steps.map(({ link, verdict, message, details = [], fix }, index) => (
          <li key={index}>
            <Mark tone={verdict} />
            <span class="label">{link}</span>
            <div>
              <p>{message}</p>
              {details.map((line) => (
                <p key={line} class="muted">
                  {line}
                </p>
              ))}
              {fix && <Fix text={fix} />}
            </div>
          </li>
        ))}
      </ol>
      {features.length > 0 && <h4 class="label">What applies</h4>}
      <Features features={features} />
    </section>
  );
}

/** What is typed here stays out of the page's URL, and so out of the history: it may hold a credential. */
export function ExplainView({ params }: Place) {
  const form = useRef<HTMLFormElement>(null);
  const asked = useRef(0);
  const [{ data, error }, setAnswer] = useState<Live<Explanation>>({});

  async function submit(event: Event) {
    event.preventDefault();
    const { url, method, headers = "" } = Object.fromEntries(new FormData(form.current!)) as Record<string, string>;
    const header = headers.split("\n").map((line) => line.trim());
    const turn = ++asked.current;
    const answer = await ask<Explanation>(apiUrl("explain", { url, method, header })).then(
      (explanation) => ({ data: explanation }),
      ({ message }: Error) => ({ error: message }),
    );
    if (turn === asked.current) setAnswer(answer);
  }

  useEffect(() => {
    if (params.url) form.current?.requestSubmit();
  }, [params.url]);

  return (
    <>
      <form ref={form} class="card question" onSubmit={submit}>
        <div class="toolbar">
          <select name="method" aria-label="Method">
            <option value="">GET</option>
            {METHODS.map((method) => (
              <option key={method}>{method}</option>
            ))}
          </select>
          <input
            name="url"
            aria-label="URL"
            placeholder="https://shop.example.com/cart"
            defaultValue={params.url}
            required
            spellcheck={false}
            autocomplete="off"
          />
          <button type="submit" class="primary">
            Explain
          </button>
        </div>
        <textarea
          name="headers"
          aria-label="Headers"
          placeholder="Headers, one a line, as Name: value"
          rows={2}
          spellcheck={false}
        />
      </form>
      {error && <Notice tone="broken">{error}</Notice>}
      {data && (
        <h2>
          <code>{data.request}</code>
        </h2>
      )}
      {data?.journeys.map((journey, index) => (
        <JourneyView key={index} journey={journey} />
      ))}
      {!data && !error && (
        <Empty title="Nothing is sent">
          The answer comes from the model that programs Envoy. It also takes grpc://, tls://, tcp:// and udp://.
        </Empty>
      )}
    </>
  );
}
