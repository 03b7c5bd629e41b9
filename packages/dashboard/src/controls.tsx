import type { GatewaySummary } from "@fairlead/cli/answers";
import { amend, type Place } from "./place.ts";
import { keyOf, number } from "./wording.ts";

const narrow = (name: string, value: string) => amend({ [name]: value, offset: undefined });

export function Search({ label, params }: { label: string } & Pick<Place, "params">) {
  return (
    <span class="search">
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        value={params.q ?? ""}
        spellcheck={false}
        onInput={({ currentTarget }) => narrow("q", currentTarget.value)}
      />
      <kbd aria-hidden="true">/</kbd>
    </span>
  );
}

export function RouteFilters({ params, gateways }: Pick<Place, "params"> & { gateways: GatewaySummary[] }) {
  return (
    <>
      <Search label="Search by name, host, path or Service" params={params} />
      <select
        aria-label="Gateway or listener"
        value={params.parent ?? ""}
        onChange={({ currentTarget }) => narrow("parent", currentTarget.value)}
      >
        <option value="">All Gateways</option>
        {gateways.flatMap(({ id, object, listeners }) => [
          <option key={id} value={id}>
            {keyOf(object)}
          </option>,
          ...listeners
            .filter((listener) => params.parent === id || params.parent === listener.id)
            .map((listener) => (
              <option key={listener.id} value={listener.id}>
                {keyOf(object)} › {listener.name}
              </option>
            )),
        ])}
      </select>
      <select
        aria-label="State"
        value={params.state ?? ""}
        onChange={({ currentTarget }) => narrow("state", currentTarget.value)}
      >
        <option value="">Any state</option>
        <option value="broken">Broken</option>
        <option value="warning">With warnings</option>
        <option value="ok">Healthy</option>
      </select>
    </>
  );
}

export function Pager({ total, offset, limit }: { total: number; offset: number; limit: number }) {
  const lastPage = Math.max(0, Math.ceil(total / limit) - 1) * limit;
  // Not `disabled`, which would drop the keyboard's focus on the last page.
  const turn = (label: string, sign: string, to: number) => (
    <button type="button" aria-label={label} aria-disabled={to === offset} onClick={() => amend({ offset: to })}>
      {sign}
    </button>
  );
  return (
    <span class="pager">
      <span role="status">
        {offset < total ? `${number(offset + 1)}–${number(Math.min(offset + limit, total))}` : 0} of {number(total)}
      </span>
      {turn("Previous page", "‹", Math.min(Math.max(offset - limit, 0), lastPage))}
      {turn("Next page", "›", Math.min(offset + limit, lastPage))}
    </span>
  );
}
