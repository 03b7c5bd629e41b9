import { ANNOTATION_PREFIX } from "./annotations.ts";
import { NGINX_PREFIX } from "./nginx/topic.ts";

/** Of other controllers' annotations nothing is known but their names. */
const GUARD =
  /auth|(allow|white|deny|black|block)-?list|source-range|inbound-cidrs|security-groups|middleware|plugins|waf|modsec|snippet|jwt|oidc|basic|client-c|mtls|tls\.options|access-control/i;
const NO_CONTROLLER = /^(cert-manager\.io\/|external-dns\.|meta\.helm\.sh\/|argocd\.argoproj\.io\/)/;

/** A sentence on each annotation that Fairlead does not read, and that may be all that keeps strangers out. */
export function foreignGuards(keys: string[], ignored: string[] = []): { key: string; why: string }[] {
  const isForeign = (key: string) =>
    !key.startsWith(ANNOTATION_PREFIX) && !key.startsWith(NGINX_PREFIX) && !NO_CONTROLLER.test(key);
  return keys
    .filter((key) => isForeign(key) && GUARD.test(key) && !ignored.includes(key))
    .map((key) => ({
      key,
      why: `${key} may guard access. If it does not, or is replaced, name it in ${ANNOTATION_PREFIX}ignore-annotations.`,
    }));
}
