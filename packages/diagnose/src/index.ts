export type { ServedCertificate } from "./certificates.ts";
export { explain } from "./explain/explain.ts";
export type * from "./explain/explanation.ts";
export { isHttp, parseQuestion, QuestionError, type Request } from "./explain/request.ts";
export { type Finding, Findings } from "./findings.ts";
export { type Snapshot, titleOf } from "./snapshot.ts";
export { counted, listed } from "./wording.ts";
