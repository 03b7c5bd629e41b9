export { readAccessLog } from "./compare/access-log.ts";
export { type Comparison, compare, type Difference, type Side } from "./compare/comparison.ts";
export type { Address, Answer } from "./compare/facets.ts";
export { deriveProbes, distinct, type Probe, type Site, sitesOf } from "./compare/probes.ts";
export { type Adoption, AdoptionError, adopt } from "./adoption.ts";
export { type Conversion, convert } from "./convert/conversion.ts";
export type { IngressReport, Report } from "./convert/report.ts";
