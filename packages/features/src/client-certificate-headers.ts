import { HeaderValueOption_HeaderAppendAction as Action } from "@fairlead/envoy-api/envoy/config/core/v3/base_pb";
import { z } from "zod";
import { routeFeature } from "./feature.ts";

const CERTIFICATE = "ssl-client-cert";

/** What `X-Forwarded-Client-Cert` says, under nginx's names. Only for rules that no unverified client can reach. */
export const clientCertificateHeaders = routeFeature({
  schema: z.object({ withCertificate: z.boolean() }),
  apply({ withCertificate }, { requestHeaders }) {
    const headers = {
      "ssl-client-verify": "SUCCESS",
      "ssl-client-subject-dn": "%DOWNSTREAM_PEER_SUBJECT%",
      "ssl-client-issuer-dn": "%DOWNSTREAM_PEER_ISSUER%",
      ...(withCertificate && { [CERTIFICATE]: "%DOWNSTREAM_PEER_CERT%" }),
    };
    // Envoy sets no empty value, which would leave the client's own.
    requestHeaders.remove.push(CERTIFICATE, ...Object.keys(headers));
    for (const [key, value] of Object.entries(headers))
      requestHeaders.add.push({ header: { key, value }, appendAction: Action.OVERWRITE_IF_EXISTS_OR_ADD });
  },
});
