import { createHash } from "node:crypto";
import type { KubeClient } from "@fairlead/kube";
import { z } from "zod";
import { parseLeniently } from "./home.ts";

export const XDS_AUDIENCE = "fairlead-xds";

const TOKEN_REVIEWS = "/apis/authentication.k8s.io/v1/tokenreviews";
const LONGEST_TOKEN = 8192;
const REMEMBER_MS = 10 * 60_000;
/** How many reviews one address may have running or failed in a window. */
const ALLOWANCE = 10;
const WINDOW_MS = 30_000;

const claimsSchema = z.object({
  aud: z.array(z.string()),
  exp: z.number(),
  "kubernetes.io": z.object({
    namespace: z.string(),
    serviceaccount: z.object({ name: z.string(), uid: z.string() }),
    pod: z.object({ name: z.string() }).optional(),
  }),
});

export interface Account {
  namespace: string;
  name: string;
  uid: string;
}

interface Review {
  status?: { authenticated?: boolean; audiences?: string[]; user?: { username?: string; uid?: string } };
}

/**
 * Tells which proxy a token belongs to. The token's own claims are read first, so that only one that would be
 * welcome if it were genuine costs a TokenReview. Forgeries are charged to the address that sends them, never to
 * the proxy that they name.
 */
export class ProxyIdentity {
  private readonly genuineUntil = new Map<string, number>();
  private window = { ends: 0, spent: new Map<string, number>() };

  constructor(
    private readonly client: KubeClient,
    /** The id of the proxy that runs as this account, if there is one now. */
    private readonly proxyOf: (account: Account) => string | undefined,
  ) {}

  async identify(token: string | undefined, peer: string): Promise<{ target: string; pod?: string } | undefined> {
    if (!token || token.length > LONGEST_TOKEN) return undefined;
    const payload = Buffer.from(token.split(".")[1] ?? "", "base64url").toString();
    const claims = claimsSchema.safeParse(parseLeniently(payload)).data;
    if (!claims?.aud.includes(XDS_AUDIENCE) || claims.exp * 1000 <= Date.now()) return undefined;
    const { namespace, serviceaccount, pod } = claims["kubernetes.io"];
    const account = { namespace, ...serviceaccount };
    if (!this.proxyOf(account)) return undefined;

    const hash = createHash("sha256").update(token).digest("base64");
    if ((this.genuineUntil.get(hash) ?? 0) <= Date.now()) {
      if (!(await this.review(token, account, peer.replace(/:\d+$/, "")))) return undefined;
      this.genuineUntil.set(hash, Date.now() + REMEMBER_MS);
    }
    // Asked again, since the Gateway may have gone during the review.
    const target = this.proxyOf(account);
    return target ? { target, pod: pod?.name } : undefined;
  }

  private async review(token: string, { namespace, name, uid }: Account, address: string): Promise<boolean> {
    const spent = this.spentInWindow();
    const charge = (count: number) => spent.set(address, (spent.get(address) ?? 0) + count);
    if ((spent.get(address) ?? 0) >= ALLOWANCE) throw new Error("Too many failed attempts from this address.");
    charge(1);
    const request = { spec: { token, audiences: [XDS_AUDIENCE] } };
    const { status } = await this.client.create<Review>(TOKEN_REVIEWS, request, { timeoutMs: 10_000 });
    const genuine =
      status?.authenticated === true &&
      status.audiences?.includes(XDS_AUDIENCE) === true &&
      status.user?.username === `system:serviceaccount:${namespace}:${name}` &&
      status.user.uid === uid;
    if (genuine) charge(-1);
    return genuine;
  }

  private spentInWindow(): Map<string, number> {
    const now = Date.now();
    if (now >= this.window.ends) {
      this.window = { ends: now + WINDOW_MS, spent: new Map() };
      for (const [hash, until] of this.genuineUntil) if (until <= now) this.genuineUntil.delete(hash);
    }
    return this.window.spent;
  }
}
