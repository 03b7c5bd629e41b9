import { EXPERIMENTAL_GROUP, GATEWAY_GROUP } from "@fairlead/api";
import { type GatewayOptions, startGateway, type TestGateway } from "@fairlead/testing";

/** One Envoy for the whole file, emptied after each test. */
export let gateway: TestGateway;

export function useGateway(options?: GatewayOptions): void {
  beforeAll(async () => (gateway = await startGateway(options)));
  afterEach(() => gateway.reset());
  afterAll(() => gateway.stop());
}

/** A condition as one line: `False BackendNotFound: Service "cart" does not exist...`. */
export function said(object: object, type: string, listener?: string): string | undefined {
  const condition = gateway.condition(object, type, listener);
  return condition && `${condition.status} ${condition.reason}: ${condition.message}`;
}

/** The backend that answered, or else the status. */
export async function outcome(url: string, options = {}) {
  const { backend, status } = await gateway.get(url, options);
  return backend ?? status;
}

export const repeat = <T>(times: number, one: () => Promise<T>) => Promise.all(Array.from({ length: times }, one));

export const distinct = (values: unknown[]) => [...new Set(values.map(String))].sort();

/** `filter("URLRewrite", {...})`, with the settings under the field that the type names. */
export function filter(type: string, settings: object) {
  const field = { URLRewrite: "urlRewrite", CORS: "cors" }[type] ?? type[0]!.toLowerCase() + type.slice(1);
  return { type, [field]: settings };
}

export const setHeader = (name: string, value: string) => filter("RequestHeaderModifier", { set: [{ name, value }] });

export const ownHeaders = (headers = {}) => Object.keys(headers).filter((name) => name.startsWith("x-fairlead-"));

export const coreRef = (kind: string, name: string) => ({ group: "", kind, name });

export const xBackendRef = (name: string) => ({ group: EXPERIMENTAL_GROUP, kind: "XBackend", name });

export const listenerSetRef = (name: string) => ({ group: GATEWAY_GROUP, kind: "ListenerSet", name });
