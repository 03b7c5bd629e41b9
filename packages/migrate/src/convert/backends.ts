import { keyOf } from "@fairlead/api";
import { type Snapshot, valuesOf } from "@fairlead/diagnose";
import type { BackendUse } from "@fairlead/translate";
import type { Account } from "./account.ts";
import { type Document, document, labelOf } from "./documents.ts";
import type { Entry } from "./routes.ts";

type Kind = "BackendTLSPolicy" | "BackendPolicy";

const portOf = ({ target, port }: BackendUse) => `${keyOf(target)} port ${port}`;

/** What an Ingress says of its backends, Gateway API says in policies on their Services. */
export class BackendPolicies {
  /** Each would make requests fail. */
  readonly obstacles = new Set<string>();
  private readonly written = new Map<string, Document>();
  /** The kind of each policy that exists, with its Service and port name. */
  private readonly existing = new Set<string>();

  /** By Service and port, the policies that are written for it. */
  private readonly byPort = new Map<string, Set<Kind>>();
  private readonly users: { use: BackendUse; account: Account }[] = [];

  constructor(private readonly snapshot: Snapshot) {
    const { BackendTLSPolicy, BackendPolicy } = snapshot.inputs.objects;
    for (const { kind, metadata, spec } of [...valuesOf(BackendTLSPolicy), ...valuesOf(BackendPolicy)])
      for (const { name, sectionName = "" } of spec.targetRefs)
        this.existing.add(`${kind} ${metadata.namespace}/${name} ${sectionName}`);
  }

  get documents(): Document[] {
    return [...this.written.values()];
  }

  add(use: BackendUse, { kind, exposure }: Entry, account: Account): void {
    const { tls } = this.snapshot.model.backends.get(`IngressClass/${exposure.className} ${use.name}`) ?? {};
    this.users.push({ use, account });
    const service = keyOf(use.target);
    const port = this.snapshot.inputs.objects.Service.get(service)?.spec.ports?.find(({ port }) => port === use.port);
    if (use.transport === "HTTP2" && kind !== "GRPCRoute" && !port?.appProtocol) {
      account.spelt("backendProtocol", "standard", "the appProtocol of the Service's port");
      account.differs(
        "backend-settings",
        `Service ${service} is spoken to in HTTP/1.1 until its port ${use.port} has appProtocol: kubernetes.io/h2c.`,
      );
    }
    if (use.secure && tls) this.addTls(use, tls.sni, port?.name, account);
    if (use.settings) {
      const written = this.write("BackendPolicy", use, port?.name, use.settings, account);
      for (const name of Object.keys(use.settings))
        account.spelt(
          name,
          written ? "policy" : "none",
          written ? `BackendPolicy ${name}` : "The Service has a BackendPolicy already.",
        );
      if (!written)
        account.differs(
          "backend-settings",
          `Service ${service} keeps its own BackendPolicy. Add ${JSON.stringify(use.settings)} to it, if it lacks that.`,
        );
    }
  }

  /** A policy holds for every route to its Service, also for those whose Ingress did not ask for it. */
  tellBystanders(): void {
    for (const { use, account } of this.users) {
      const kinds = this.byPort.get(portOf(use));
      if (kinds?.has("BackendPolicy") && !use.settings)
        account.differs(
          "backend-settings",
          `Service ${portOf(use)} gets another Ingress's settings, by a BackendPolicy.`,
        );
      if (kinds?.has("BackendTLSPolicy") && !use.secure && use.transport !== "Passthrough")
        account.differs("backend-tls", `Service ${portOf(use)} is now always spoken to in TLS, by a BackendTLSPolicy.`);
    }
  }

  private addTls(use: BackendUse, hostname: string, sectionName: string | undefined, account: Account): void {
    const { caSecret, unverified, clientCertificate } = use.tls ?? {};
    const service = `Service ${keyOf(use.target)}`;
    const trust = caSecret
      ? { caCertificateRefs: [{ group: "", kind: "Secret", name: caSecret }] }
      : { wellKnownCACertificates: "System" };
    const written = this.write("BackendTLSPolicy", use, sectionName, { validation: { hostname, ...trust } }, account);
    account.spelt("backendProtocol", "standard", "a BackendTLSPolicy");
    if (written && unverified) {
      account.spelt("backendTls", "none", "Gateway API always verifies a backend's certificate.");
      this.obstacles.add(
        `${service} must now show a certificate for ${hostname} from a public CA, or its requests fail. Put its own CA and name in its BackendTLSPolicy.`,
      );
    } else account.spelt("backendTls", "standard", "a BackendTLSPolicy");
    if (clientCertificate)
      this.obstacles.add(
        `${service} is shown Secret ${clientCertificate} as a client certificate. Name that in the Gateway's tls.backend, which holds for all its backends.`,
      );
  }

  private write(
    kind: Kind,
    use: BackendUse,
    sectionName: string | undefined,
    fields: object,
    account: Account,
  ): boolean {
    const { namespace, name } = use.target;
    const service = keyOf(use.target);
    if (["", sectionName].some((section) => this.existing.has(`${kind} ${service} ${section}`))) return false;
    const ref = { kind, namespace, name: labelOf(sectionName ? `${name}-${sectionName}` : name) };
    const policy = document(ref, { targetRefs: [{ group: "", kind: "Service", name, sectionName }], ...fields });
    const id = `${kind} ${keyOf(ref)}`;
    const earlier = this.written.get(id);
    if (!earlier) this.written.set(id, policy);
    else if (JSON.stringify(earlier) !== JSON.stringify(policy))
      account.differs(
        "backend-settings",
        `Another Ingress has other settings for Service ${service}, and ${id} holds those.`,
      );
    this.byPort.set(portOf(use), new Set(this.byPort.get(portOf(use))).add(kind));
    account.objects.push(ref);
    return true;
  }
}
