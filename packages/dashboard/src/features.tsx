export function Features({ features }: { features: { name: string; settings: unknown; from?: string }[] }) {
  return features.map(({ name, settings, from }, index) => (
    <p key={index} class="feature">
      <span class="tag">{name}</span> <code>{JSON.stringify(settings)}</code>{" "}
      {from && <span class="muted">from {from}</span>}
    </p>
  ));
}
