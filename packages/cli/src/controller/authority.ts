import { type LiveObject, messageOf, pathOf, Reflector, SECRETS, tolerate, WorkQueue } from "@fairlead/kube";
import { checkAuthority, createAuthority, DAY_MS, issueServerCertificate, type KeyPair } from "./certificates.ts";
import { fromBase64, type Home, OWN_LABELS, toBase64 } from "./home.ts";

const REPLACED_AT = "fairlead.dev/replaced-at";

const MINUTE_MS = 60_000;
// After a replacement the old CA signs until kubelets have brought both to every pod, and is trusted a while longer.
const OLD_SIGNS_MS = 5 * MINUTE_MS;
const OLD_TRUSTED_MS = 15 * MINUTE_MS;
const VALID_DAYS = 30;
const RENEW_AFTER_MS = 10 * DAY_MS;

export interface Trust {
  /** The CAs that proxies trust. It comes from the Secret alone, so every replica has the same. */
  bundle: string;
  /** This replica's xDS certificate. */
  serving: KeyPair;
  /** The CA that issued it. */
  signer: KeyPair;
}

const pairIn = ({ data }: LiveObject, name: string): KeyPair => ({
  cert: fromBase64(data?.[`${name}.crt`]),
  key: fromBase64(data?.[`${name}.key`]),
});

/** Keeps the CA's Secret in being, follows it, and renews this replica's certificate from it. */
export class Authority {
  onChange?: (trust: Trust) => void;
  private secret?: LiveObject;
  /** The CA that the Secret last held along with its predecessor. */
  private known?: KeyPair;
  private issued?: { serving: KeyPair; by: string; at: number };
  private trust?: Trust;
  private readonly name: string;

  constructor(
    private readonly home: Home,
    private readonly host: string,
  ) {
    this.name = `${home.name}-ca`;
  }

  /** Resolves once there is a certificate to serve. */
  async start(): Promise<void> {
    const { cluster, namespace } = this.home;
    const work = this.reconcile.bind(this);
    const queue = new WorkQueue({ task: "use the xDS CA", concurrency: 1, log: cluster.log, work });
    await new Reflector(cluster, {
      path: pathOf(SECRETS, { namespace }),
      fieldSelector: `metadata.name=${this.name}`,
      project: (secret) => secret,
      onChange: (_, secret) => {
        this.secret = secret;
        queue.add(this.name);
      },
    }).synced;
    setInterval(() => queue.add(this.name), MINUTE_MS / 2).unref();
    await new Promise((resolve) => {
      this.onChange = resolve;
      queue.run(cluster.signal, [this.name]);
    });
  }

  get current(): Trust {
    if (!this.trust) throw new Error("The xDS CA has not been read yet.");
    return this.trust;
  }

  /** Any replica may write here: each write is conditional, and the watch brings the winner's back to all. */
  private async reconcile(name: string, signal: AbortSignal): Promise<void> {
    const { secret } = this;
    const { cluster, namespace } = this.home;
    if (!secret) {
      const { cert, key } = await createAuthority();
      const data = { "tls.crt": toBase64(cert), "tls.key": toBase64(key) };
      const created = { metadata: { name, labels: OWN_LABELS }, type: "kubernetes.io/tls", data };
      await cluster.client.create(pathOf(SECRETS, { namespace }), created, { signal }).catch(tolerate(409));
      return;
    }
    const authority = pairIn(secret, "tls");
    try {
      checkAuthority(authority);
    } catch (error) {
      throw new Error(`Secret "${name}" holds no usable CA: ${messageOf(error)}. Mend it, or delete it for a new one.`);
    }
    const previous = pairIn(secret, "previous");
    if (this.known && ![authority.cert, previous.cert].includes(this.known.cert)) {
      return this.setPrevious(secret, this.known, signal);
    }
    this.known = authority;
    const age = Date.now() - Date.parse(secret.metadata.annotations?.[REPLACED_AT] ?? "");
    if (age > OLD_TRUSTED_MS) return this.setPrevious(secret, undefined, signal);

    const signer = previous.cert && previous.key && age < OLD_SIGNS_MS ? previous : authority;
    if (this.issued?.by !== signer.cert || Date.now() - this.issued.at > RENEW_AFTER_MS) {
      const serving = await issueServerCertificate(signer, this.host, VALID_DAYS);
      this.issued = { serving, by: signer.cert, at: Date.now() };
      cluster.log.info({ host: this.host, days: VALID_DAYS }, "Issued an xDS certificate");
    }
    const bundle = [authority.cert, previous.cert].filter(Boolean).join("\n");
    if (bundle === this.trust?.bundle && this.issued.serving === this.trust.serving) return;
    this.trust = { bundle, serving: this.issued.serving, signer };
    this.onChange?.(this.trust);
  }

  private async setPrevious({ metadata }: LiveObject, pair: KeyPair | undefined, signal: AbortSignal): Promise<void> {
    const annotations = { [REPLACED_AT]: pair ? new Date(Date.now()).toISOString() : null };
    const patch = {
      metadata: { resourceVersion: metadata.resourceVersion, annotations },
      data: { "previous.crt": pair ? toBase64(pair.cert) : null, "previous.key": pair ? toBase64(pair.key) : null },
    };
    await this.home.cluster.client.patch(pathOf(SECRETS, metadata), patch, { signal }).catch(tolerate(404, 409));
  }
}
