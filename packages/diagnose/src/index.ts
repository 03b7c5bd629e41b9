export type { ServedCertificate } from "./certificates.ts";
export { checkChange, type RoutingChange } from "./check/changes.ts";
export { check } from "./check/check.ts";
export { explain } from "./explain/explain.ts";
export type * from "./explain/explanation.ts";
export { isHttp, parseQuestion, QuestionError, type Request } from "./explain/request.ts";
export type { Finding } from "./findings.ts";
export { type Snapshot, titleOf } from "./snapshot.ts";
export { counted, listed } from "./wording.ts";
