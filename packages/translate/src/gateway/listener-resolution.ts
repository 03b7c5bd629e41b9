import { idOf, type KindName } from "@fairlead/api";
import type { Collection, Reader } from "@fairlead/collections";
import type { Fault } from "../fault.ts";
import {
  type Certificate,
  type Claim,
  type ClientCheck,
  type ClientTrust,
  hostKey,
  type Listener,
  portKey,
} from "../model/listener.ts";
import { titleOf } from "../policies/guards.ts";
import { mergePolicies, type Outcome } from "../policies/merge.ts";
import { type PolicyWorld, policiesIn, policiesOn } from "../policies/traffic-policies.ts";
import { faultsOn } from "../refusals.ts";
import { translateFilters } from "../routes/filters.ts";
import { References } from "../routes/references.ts";
import { checkCertificate } from "../tls/certificates.ts";
import { resolveClientCheck } from "../tls/client-checks.ts";
import { resolveTrust } from "../tls/trust.ts";
import type { Standing } from "./listener-conflicts.ts";
import type { DeclaredListener } from "./listeners.ts";

/** A listener with all its references followed. Its status and its config both come from this. */
export interface ResolvedListener {
  listener: Listener;
  path: Fault["path"];
  /** Why it is not accepted. */
  rejection?: Fault;
  conflict?: Fault;
  unresolved: Fault[];
  serving: boolean;
  overlaps?: boolean;
  claim?: Claim;
  clientCas?: string;
  /** What became of its policies. */
  outcomes: Outcome[];
}

function resolveGuards(
  { listener, source, filters = [], path = [] }: DeclaredListener,
  world: PolicyWorld,
  read: Reader,
) {
  const references = new References({ kind: source.kind as KindName, namespace: source.namespace! }, world, read);
  const policyNamed = policiesIn(source.namespace!, world, read);
  const { features, policies, invalid, unguarded } = translateFilters(
    filters,
    [...path, "filters", "requests"],
    references,
    policyNamed,
  );
  const onParent = policiesOn(idOf(source), world, read);
  const {
    features: inherited,
    uses,
    outcomes,
  } = mergePolicies(
    [policiesOn(listener.proxy, world, read)(), onParent(), [...onParent(listener.name), ...policies]],
    { title: `${titleOf(source)} listener "${listener.name}"`, features: {} },
  );
  for (const use of uses) references.keep(use);
  const guards: Claim["guards"] = invalid || unguarded ? "broken" : (features.externalAuth ?? []);
  return {
    guards,
    inherited,
    outcomes,
    uses: references.uses,
    faults: [...references.faults, ...(invalid ? [invalid] : [])],
  };
}

/** What a listener asks of clients. There is no `check` if it asks nothing, or has nothing to check them against. */
function resolveClients(
  { clientValidation: ofPort, clientWish: wish, certificates, listener, source }: DeclaredListener,
  world: PolicyWorld,
  read: Reader,
): { check?: ClientCheck; portCas?: string; faults: Fault[] } {
  if (wish) {
    const clash = ofPort ? "the Gateway's tls.frontend covers its port" : !certificates && "it ends no TLS";
    if (clash) {
      const message = `tls.options cannot check this listener's clients, since ${clash}.`;
      return { faults: [{ reason: "InvalidCACertificateRef", message }] };
    }
    if (wish.fault) return { faults: [wish.fault] };
    const from = { kind: source.kind as KindName, namespace: source.namespace! };
    const { value: check, fault } = resolveClientCheck(wish.value, { from, proxy: listener.proxy }, world, read);
    return { check, faults: fault ? [fault] : [] };
  }
  if (!ofPort) return { faults: [] };
  const from = { kind: "Gateway" as const, namespace: ofPort.namespace };
  const where = { from, path: undefined, kindReason: "InvalidCACertificateKind" };
  const { pem, faults } = resolveTrust(ofPort.caCertificateRefs, where, world, read);
  const mode = ofPort.mode === "AllowInsecureFallback" ? "Optional" : "Required";
  return { check: pem ? { mode } : undefined, portCas: pem, faults };
}

export function resolveListeners(
  declared: Collection<DeclaredListener>,
  standings: Collection<Standing>,
  certificates: Collection<Certificate>,
  world: PolicyWorld,
) {
  const resolved = declared.map("resolvedListeners", (own, read): ResolvedListener => {
    const { id, name, proxy, port, protocol, hostname, passthrough } = own.listener;
    const { conflict, owns, overlaps } = read.get(standings, id) ?? {};
    const checked = own.certificates?.map((key) =>
      checkCertificate(key, "InvalidCertificateRef", certificates, proxy, read),
    );
    const usable = [...new Set(checked?.flatMap(({ key }) => key ?? []))];
    const clients = resolveClients(own, world, read);
    const { guards, inherited, outcomes, uses, faults: guardFaults } = resolveGuards(own, world, read);

    const unresolved = [
      ...(checked ?? []).map(({ fault }) => fault),
      own.kindsFault,
      ...clients.faults,
      ...faultsOn(proxy, guardFaults),
    ];
    if (checked?.length === 0 && !own.certificatesOptional) {
      unresolved.push({
        reason: "InvalidCertificateRef",
        message: `Listener "${name}" ends TLS, so it needs tls.certificateRefs.`,
      });
    }
    const untrusting: Fault | undefined =
      (own.clientValidation ?? own.clientWish) && !clients.check
        ? {
            reason: "NoValidCACertificate",
            message: `Listener "${name}" has no valid CA to check clients against, so it admits none.`,
          }
        : undefined;
    const rejection = own.rejection ?? conflict ?? untrusting;
    const serving = !rejection && (!checked || usable.length > 0 || own.certificatesOptional === true);
    return {
      listener: own.listener,
      path: own.path,
      rejection,
      conflict,
      unresolved: unresolved.filter((fault) => fault !== undefined),
      serving,
      overlaps,
      outcomes,
      claim: owns
        ? {
            id,
            proxy,
            port,
            protocol,
            hostname,
            passthrough,
            serving,
            certificates: usable,
            clientCheck: clients.check,
            guards,
            inherited,
            uses,
          }
        : undefined,
      clientCas: serving ? clients.portCas : undefined,
    };
  });

  const claims = resolved.flatMap("claims", ({ claim }): [string, Claim][] =>
    claim ? [[hostKey(claim, claim.hostname), claim]] : [],
  );

  const clientTrust = resolved.flatMap(
    "clientTrust",
    ({ listener: { proxy, port }, clientCas: pem }): [string, ClientTrust][] =>
      pem ? [[portKey(proxy, port, "TLS"), { proxy, port, pem }]] : [],
  );

  return { resolved, claims, clientTrust };
}
