import { X509Certificate } from "node:crypto";
import { idOf, type KubeObject, type OwnerReference } from "@fairlead/api";
import { type Inventory, messageOf, PARTS, pathOf, persist, Reflector, SECRETS, WorkQueue } from "@fairlead/kube";
import { VERIFIER_PORT, type VerifierPlan, verifierManifests } from "@fairlead/render";
import { parseCertificates, VERIFIER } from "@fairlead/translate";
import type { Pipeline } from "../pipeline.ts";
import type { Authority } from "./authority.ts";
import { DAY_MS, issueServerCertificate } from "./certificates.ts";
import { fromBase64, type Home, OWN_LABELS, toBase64 } from "./home.ts";
import type { ControllerOptions } from "./options.ts";

// It is renewed early, since the verifier has to outlast any absence of the controller.
const VALID_DAYS = 365;
const RENEW_WITH_MS_LEFT = 300 * DAY_MS;

/** Keeps the password verifier in being once a hash has needed it. The controller's own Deployment owns it. */
export class Verifier {
  readonly id: string;
  /** Called when more, or less, is wanted. */
  onChange?: () => void;
  private readonly metadata: { namespace: string; name: string };
  private readonly host: string;
  private readonly users;
  private readonly queue: WorkQueue;
  private plan?: VerifierPlan;
  private certificate?: X509Certificate;

  constructor(
    private readonly home: Home,
    private readonly pipeline: Pipeline,
    private readonly authority: Authority,
    private readonly options: ControllerOptions,
  ) {
    const { cluster, namespace, name } = home;
    this.id = idOf({ kind: "Deployment", namespace, name });
    this.metadata = { namespace, name: `${name}-verifier` };
    this.host = `${this.metadata.name}.${namespace}.svc.${options.clusterDomain}`;
    const work = (_: string, signal: AbortSignal) => this.certify(signal);
    this.queue = new WorkQueue({ task: "certify the password verifier", concurrency: 1, log: cluster.log, work });
    this.users = pipeline.model.backends.count("verifierUsers", ({ use }) => (use.name === VERIFIER ? [VERIFIER] : []));
    this.users.subscribe(() => this.onChange?.());
  }

  async load(): Promise<void> {
    const { verifierImage: image, controllerName } = this.options;
    if (!image) return;
    const { cluster, namespace, name } = this.home;
    const controller = await persist(
      () => cluster.client.get(pathOf(PARTS.Deployment, { namespace, name }), { signal: cluster.signal }),
      cluster.signal,
      (error) => cluster.log.warn({ error: messageOf(error) }, "Could not read the controller's Deployment"),
    );
    const { template } = controller.spec as { template: { spec: VerifierPlan["pod"] } };
    const { imagePullSecrets, nodeSelector, tolerations, priorityClassName } = template.spec;
    const owner = { apiVersion: "apps/v1", kind: "Deployment", name, uid: controller.metadata.uid! };
    const pod = { imagePullSecrets, nodeSelector, tolerations, priorityClassName };
    this.plan = { ...this.metadata, owner, controllerName, image, pod };
    await new Reflector(cluster, {
      path: pathOf(SECRETS, { namespace }),
      fieldSelector: `metadata.name=${this.metadata.name}`,
      project: ({ data }) => fromBase64(data?.["tls.crt"]),
      onChange: (_, pem) => {
        this.certificate = parseCertificates(pem ?? "")?.[0];
        this.queue.add(VERIFIER);
      },
    }).synced;
    setInterval(() => this.queue.add(VERIFIER), DAY_MS).unref();
  }

  /** Call when the CA has been read, and when it changes. Proxies go by DNS, which works without the controller. */
  followAuthority(): void {
    if (!this.plan) return;
    const { host } = this;
    this.pipeline.inputs.verifier.set(VERIFIER, {
      destination: { type: "Hostname", hostname: host, port: VERIFIER_PORT },
      tls: { sni: host, names: [{ type: "Hostname", value: host }], ca: this.authority.current.bundle },
    });
    this.queue.add(VERIFIER);
  }

  /** Writes until the signal fires. */
  run(term: AbortSignal): void {
    this.queue.run(term, [VERIFIER]);
  }

  /** Undefined when it is not wanted. It stays when the last hash goes, so that a Secret made anew finds it ready. */
  owner(inventory: Inventory): OwnerReference | undefined {
    return this.users.get(VERIFIER) || inventory.get("Deployment", this.metadata) ? this.plan?.owner : undefined;
  }

  manifests(inventory: Inventory): KubeObject[] | undefined {
    const replicas = inventory.get("Deployment", this.metadata) ? undefined : 2;
    return this.plan && verifierManifests(this.plan, replicas);
  }

  private async certify(signal: AbortSignal): Promise<void> {
    const { plan, certificate, host, metadata } = this;
    if (!plan) return;
    const { signer } = this.authority.current;
    const isSound = certificate?.checkHost(host) && certificate.verify(new X509Certificate(signer.cert).publicKey);
    if (isSound && Date.parse(certificate!.validTo) - Date.now() > RENEW_WITH_MS_LEFT) return;
    const { cert, key } = await issueServerCertificate(signer, host, VALID_DAYS);
    const secret = {
      apiVersion: "v1",
      kind: "Secret",
      metadata: { ...metadata, labels: OWN_LABELS, ownerReferences: [plan.owner] },
      type: "kubernetes.io/tls",
      data: { "tls.crt": toBase64(cert), "tls.key": toBase64(key) },
    };
    await this.home.cluster.client.apply(pathOf(SECRETS, metadata), secret, { signal });
    this.certificate = new X509Certificate(cert);
    this.home.cluster.log.info({ host, days: VALID_DAYS }, "Issued the password verifier's certificate");
  }
}
