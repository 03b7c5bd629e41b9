import type { ProxyConfigSpec } from "@fairlead/features";

/** A proxy listens in the cluster's main address family, and on both when its Service may have another. */
export function bindAddress(settings: ProxyConfigSpec | undefined, usual: string): string {
  const { ipFamilies = [], ipFamilyPolicy = "SingleStack" } = settings?.service ?? {};
  return ipFamilies.includes("IPv6") || ipFamilyPolicy !== "SingleStack" ? "::" : usual;
}
