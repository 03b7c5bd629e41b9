import { keyOf } from "@fairlead/api";
import type { Reader } from "@fairlead/collections";
import type { Persistence } from "../backends/backend-traffic.ts";
import { policyFor } from "../backends/policies.ts";
import { type BackendWorld, destinationOf, useOf } from "../backends/references.ts";
import { urlUse } from "../backends/urls.ts";
import { type Fault, fail, note, type Result } from "../fault.ts";
import { granted, kindOf, type Referrer, unknownKind } from "../grants.ts";
import type { BackendUse, Transport } from "../model/backend.ts";
import { refusalsOf } from "../refusals.ts";

export interface BackendRef {
  group?: string;
  kind?: string;
  namespace?: string;
  name: string;
  port?: number;
}

const BACKEND_KINDS: ("Service" | "XBackend")[] = ["Service", "XBackend"];
const TRANSPORTS: Record<string, Transport> = { GRPCRoute: "HTTP2", TLSRoute: "TCP", TCPRoute: "TCP", UDPRoute: "UDP" };

/** Follows one object's references to backends, and gathers what they use and what is wrong with them. */
export class References {
  /** Those that are permitted, even if broken: their policies still have a status to report. */
  readonly uses: BackendUse[] = [];
  readonly faults: Fault[] = [];

  constructor(
    private readonly from: Referrer,
    private readonly world: BackendWorld,
    private readonly read: Reader,
    /** How the object's own traffic travels. */
    private readonly transport = TRANSPORTS[from.kind] ?? "HTTP",
  ) {}

  backend(ref: BackendRef, path: Fault["path"], transport = this.transport, secure?: boolean): BackendUse | undefined {
    const use = note(this.permitted(ref, transport, secure), this.faults, path);
    return use && this.use(use, path);
  }

  /** Keeps a use that is permitted, and gives it back if it leads somewhere. */
  use(use: BackendUse, path: Fault["path"]): BackendUse | undefined {
    this.keep(use);
    this.faults.push(...refusalsOf(use.target, this.world, this.read).map((refusal) => ({ ...refusal, path })));
    return note(destinationOf(use, this.world, this.read), this.faults, path) && use;
  }

  /** The server of a URL that `owner` gives. */
  url(server: Parameters<typeof urlUse>[0], path: Fault["path"]): BackendUse | undefined {
    const use = note(urlUse(server, this.world, this.read), this.faults, path);
    return use && this.keep(use);
  }

  keep(use: BackendUse): BackendUse {
    if (!this.uses.some(({ name }) => name === use.name)) this.uses.push(use);
    return use;
  }

  /** The session persistence that a backend asks for itself. */
  persistence({ target }: BackendUse): Persistence {
    if (target.kind === "XBackend") return this.read.get(this.world.xBackends, keyOf(target))?.sessionPersistence;
    return policyFor(this.world.backendTrafficPolicies, target, undefined, this.read)?.value?.sessionPersistence;
  }

  private permitted(ref: BackendRef, transport: Transport, secure?: boolean): Result<BackendUse> {
    const kind = kindOf(ref, BACKEND_KINDS);
    if (!kind) return fail("InvalidKind", unknownKind(ref, BACKEND_KINDS));
    const target = { kind, namespace: ref.namespace ?? this.from.namespace, name: ref.name };
    const { fault } = granted(this.from, target, this.world.grants, this.read);
    if (fault) return { fault };
    // An XBackend holds its own port.
    if (kind === "XBackend") return { value: useOf(target, 0, transport) };
    return ref.port
      ? { value: useOf(target, ref.port, transport, secure) }
      : fail("BackendNotFound", `The reference to Service "${ref.name}" needs a port.`);
  }
}
