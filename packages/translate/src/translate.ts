import { type DesiredStatus, idOf, keyOf, type Problem, refOf } from "@fairlead/api";
import { type Collection, merge } from "@fairlead/collections";
import { deriveBackendPolicies } from "./backends/backend-policy.ts";
import { deriveTlsPolicies } from "./backends/backend-tls.ts";
import { deriveBackendTrafficPolicies } from "./backends/backend-traffic.ts";
import { deriveBackends, type ProxyUse } from "./backends/backends.ts";
import { deriveEndpoints } from "./backends/endpoints.ts";
import { indexByTarget, reportPolicies } from "./backends/policies.ts";
import { deriveXBackends, reportXBackends } from "./backends/x-backends.ts";
import { deriveClasses } from "./gateway/classes.ts";
import { deriveGatewayStatuses } from "./gateway/gateway-status.ts";
import { deriveGateways, type Gateway } from "./gateway/gateways.ts";
import { settlePorts, shareMachinePorts } from "./gateway/listener-conflicts.ts";
import { resolveListeners } from "./gateway/listener-resolution.ts";
import { deriveListenerSets, type ListenerSet } from "./gateway/listener-sets.ts";
import { type DeclaredListener, declareListeners } from "./gateway/listeners.ts";
import { indexGrants } from "./grants.ts";
import { deriveChains } from "./hosts/chains.ts";
import { deriveConflicts } from "./hosts/conflicts.ts";
import { indexHosts, type Placement } from "./hosts/placement.ts";
import { deriveTenancies } from "./hosts/tenancy.ts";
import { deriveUrls } from "./hosts/urls.ts";
import { deriveVirtualHosts } from "./hosts/virtual-hosts.ts";
import { indexWildcards } from "./hosts/wildcards.ts";
import { deriveIngressClasses } from "./ingress/classes.ts";
import { deriveGateProblems } from "./ingress/gate-problems.ts";
import { deriveIngressStatuses } from "./ingress/ingress-status.ts";
import { deriveIngresses } from "./ingress/ingresses.ts";
import { clientSecretOf, secretsOf } from "./ingress/tls.ts";
import type { Environment, GoodValue, Inputs } from "./inputs.ts";
import { deriveIssuers } from "./policies/issuers.ts";
import { reportTrafficPolicies } from "./policies/policy-status.ts";
import { withPolicies } from "./policies/traffic-policies.ts";
import { deriveProxies } from "./proxies.ts";
import type { Parents } from "./routes/attachment.ts";
import { deriveRoutes } from "./routes/routes.ts";
import { LOG_FORMAT } from "./telemetry/log-formats.ts";
import { deriveTelemetry } from "./telemetry/telemetry.ts";
import { deriveCertificates, wanted } from "./tls/certificates.ts";
import type { World } from "./world.ts";

function deriveParents(
  gateways: Collection<Gateway>,
  sets: Collection<ListenerSet>,
  declared: Collection<DeclaredListener>,
): Parents {
  const served = merge("parents", {
    Gateway: gateways.map("gatewayParents", ({ object }) => ({
      ref: refOf<string>(object),
      isDefault: object.spec.defaultScope === "All",
    })),
    ListenerSet: sets.map("listenerSetParents", ({ object }) => ({ ref: refOf<string>(object), isDefault: false })),
  });
  const listeners = declared.map("listeners", ({ listener }) => listener);
  return {
    served,
    defaults: served.index("defaultGateways", ({ isDefault }) => (isDefault ? ["default"] : [])),
    listeners,
    listenersByParent: listeners.index("listenersByParent", ({ parent }) => [idOf(parent)]),
  };
}

/** Gateway API and Ingress objects to the model, with their statuses and problems. Each step reads only earlier ones. */
export function translate(inputs: Inputs, environment: Environment) {
  const refusals = inputs.refusals.index("refusalsByObject", ({ object }) => [object]);
  const base: World = { inputs, environment, grants: indexGrants(inputs), refusals };
  const tlsPolicies = deriveTlsPolicies(base);
  const backendTrafficPolicies = deriveBackendTrafficPolicies(base);
  const backendPolicies = deriveBackendPolicies(base);
  const world = withPolicies({
    ...base,
    tlsPolicies: indexByTarget(tlsPolicies),
    backendTrafficPolicies: indexByTarget(backendTrafficPolicies),
    backendPolicies: indexByTarget(backendPolicies),
    xBackends: deriveXBackends(base),
  });

  // Who asks for listeners.
  const classes = deriveClasses(world);
  const gateways = deriveGateways(classes.classes, world);
  const listenerSets = deriveListenerSets(gateways, world);
  const ingressClasses = deriveIngressClasses(world);
  const declared = shareMachinePorts(
    merge("declaredListeners", [
      gateways.flatMap("gatewayListeners", (gateway, read) => declareListeners(gateway.object, gateway, world, read)),
      listenerSets.flatMap("listenerSetListeners", ({ object, gateway, fault }, read) =>
        fault ? [] : declareListeners(object, read.get(gateways, gateway)!, world, read),
      ),
      ingressClasses.listeners,
    ]),
    world,
  );

  const { certificates, goodValues: goodCertificates } = deriveCertificates(
    merge("wantedCertificates", [
      declared.flatMap("listenerSecrets", ({ certificates = [] }) => wanted(certificates.map(({ value }) => value))),
      gateways.flatMap("gatewaySecrets", ({ clientCertificate }) => wanted([clientCertificate?.value])),
      world.xBackends.flatMap("xBackendSecrets", ({ clientCertificate }) => wanted([clientCertificate?.value])),
      ingressClasses.ingresses.flatMap("ingressSecrets", ({ object, className }, read) =>
        wanted([...secretsOf(object), clientSecretOf(object, read.get(ingressClasses.classSettings, className)!)]),
      ),
      ingressClasses.classSettings.flatMap("classSecrets", ({ defaultCertificate: own }) =>
        wanted([own && keyOf(own)]),
      ),
    ]),
    world,
  );

  const { ports, standings } = settlePorts(declared);
  const { resolved, claims, clientTrust } = resolveListeners(declared, standings, certificates, world);
  const { proxies, assignments } = deriveProxies(gateways, ingressClasses.classes, ports, world);
  const ofTelemetry = deriveTelemetry(proxies, world);

  // What is put on them.
  const parents = deriveParents(gateways, listenerSets, declared);
  const routes = deriveRoutes(parents, world);
  const ingresses = deriveIngresses({ ...ingressClasses, ...parents, claims, certificates }, world);
  const placements = merge("placements", [
    routes.placements,
    ingresses.placements,
    claims.map(
      "listenerPlacements",
      ({ id, proxy, port, protocol, hostname, uses }): Placement => ({
        listener: { id, proxy, port, protocol },
        host: hostname,
        named: hostname,
        rules: [],
        uses,
      }),
    ),
  ]);
  const hosts = indexHosts(placements);
  const wildcards = indexWildcards(placements);
  const { tenancies, problems: tenancyProblems } = deriveTenancies(placements, hosts, claims, wildcards);
  const chains = deriveChains(hosts, claims, tenancies);
  const virtualHosts = deriveVirtualHosts({
    hosts,
    claims,
    chains,
    tenancies,
    wildcards,
    catchAlls: ingresses.catchAlls,
  });

  // Where it leads.
  const usesOf = ({ listener: { proxy }, uses }: Pick<Placement, "listener" | "uses">) =>
    uses.map((use): [string, ProxyUse] => [`${proxy} ${use.name}`, { proxy, use }]);
  const uses = merge("uses", [
    ofTelemetry.uses,
    placements.flatMap("placedUses", usesOf),
    ingresses.catchAlls.flatMap("catchAllUses", usesOf),
  ]);
  const clientCertificates = merge("clientCertificates", {
    Gateway: gateways.map("ownClientCertificates", (own) => own.clientCertificate),
  });
  const backends = deriveBackends(uses, clientCertificates, certificates, world);
  const endpoints = deriveEndpoints(backends, world);

  // What to tell people.
  const users = uses
    .index("usesByTarget", ({ use }) => [idOf(use.target)])
    .map("users", (all) => [...new Set(all.map(({ proxy }) => proxy))]);
  const { conflicts, problems: conflictProblems } = deriveConflicts(virtualHosts);
  const ofTls = reportPolicies(tlsPolicies, world.tlsPolicies, users, world);
  const ofTraffic = reportPolicies(backendTrafficPolicies, world.backendTrafficPolicies, users, world);
  const ofPolicies = reportTrafficPolicies({ resolved, ...routes, ...ingresses }, world);
  const ofBackendPolicies = reportPolicies(backendPolicies, world.backendPolicies, users, world);
  const ofXBackends = reportXBackends(world.xBackends, certificates, users, world);
  const ofGateways = deriveGatewayStatuses(
    {
      gateways,
      listenerSets,
      resolved,
      certificates,
      assignments,
      refusedFormats: ofTelemetry.refusedFormats,
      ...routes,
    },
    world,
  );
  const resolvedByParent = resolved.index("resolvedByParent", ({ listener }) => [idOf(listener.parent)]);
  const ofIngresses = deriveIngressStatuses(
    { classes: ingressClasses.classes, ...ingresses, hosts, gateways, resolvedByParent, certificates, assignments },
    world,
  );

  const statuses: Collection<DesiredStatus> = merge("statuses", [
    routes.statuses,
    ofGateways.statuses,
    merge("otherStatuses", {
      GatewayClass: classes.statuses,
      Ingress: ofIngresses.statuses,
      BackendTLSPolicy: ofTls.statuses,
      XBackendTrafficPolicy: ofTraffic.statuses,
      BackendPolicy: ofBackendPolicies.statuses,
      XTelemetryPolicy: ofTelemetry.statuses,
      XBackend: ofXBackends.statuses,
      TrafficPolicy: ofPolicies.statuses,
    }),
  ]);
  const problems: Collection<Problem[]> = merge("problems", {
    classes: classes.problems,
    gateways: ofGateways.problems,
    routes: routes.problems,
    ingresses: ofIngresses.problems,
    conflicts: conflictProblems,
    tenancies: tenancyProblems,
    gates: deriveGateProblems(ingresses.placements, { hosts, claims, chains }),
    tls: ofTls.problems,
    traffic: ofTraffic.problems,
    backendPolicies: ofBackendPolicies.problems,
    telemetry: ofTelemetry.problems,
    xBackends: ofXBackends.problems,
    policies: ofPolicies.problems,
  });
  const { issuers, goodValues: goodIssuers } = deriveIssuers(world);
  const goodValues = merge<{ value: GoodValue | undefined }>("goodValues", {
    Gateway: gateways.map("goodGatewayParameters", ({ good }) => ({ value: good })),
    IngressClass: ingressClasses.inUse.map("goodClassParameters", ({ good }) => ({ value: good })),
    Secret: goodCertificates,
    Issuer: goodIssuers,
    [LOG_FORMAT]: ofTelemetry.goodValues,
  });

  return {
    environment,
    proxies,
    ports,
    claims,
    chains,
    virtualHosts,
    backends,
    endpoints,
    certificates,
    clientTrust,
    telemetry: ofTelemetry.telemetry,
    selectorServices: ofXBackends.selectorServices,
    statuses,
    problems,
    conflicts,
    goodValues,
    issuers,
    urls: deriveUrls(placements, claims, environment.local !== undefined),
    /** The steps on the way, for tools that explain them. */
    steps: {
      classes: classes.classes,
      gateways,
      listeners: resolved,
      routes: routes.routes,
      ingressClasses: ingressClasses.classes,
      ingresses: ingresses.ingresses,
      placements,
      hosts,
      policies: world.policies,
    },
  };
}

export type Model = ReturnType<typeof translate>;
