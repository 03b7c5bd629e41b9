import { z } from "zod";
import { slotFeature } from "./guards.ts";
import { luaFilter } from "./lua.ts";

/** Dynamic metadata under this name says that the `ssl-client-*` headers are the proxy's, and not the client's. */
export const CLIENT_DESCRIBED = "client-certificate";

// Envoy's own formats describe a certificate that was not verified just as they do one that was.
const SCRIPT = `
function envoy_on_request(handle)
  local headers = handle:headers()
  for _, name in ipairs({ "verify", "subject-dn", "issuer-dn", "cert" }) do headers:remove("ssl-client-" .. name) end
  handle:streamInfo():dynamicMetadata():set("${CLIENT_DESCRIBED}", "described", true)
  local tls = handle:streamInfo():downstreamSslConnection()
  if not (tls and tls:peerCertificatePresented()) then return headers:add("ssl-client-verify", "NONE") end
  headers:add("ssl-client-verify", tls:peerCertificateValidated() and "SUCCESS" or "FAILED:not trusted")
  headers:add("ssl-client-subject-dn", tls:subjectPeerCertificate())
  headers:add("ssl-client-issuer-dn", tls:issuerPeerCertificate())
  if handle:filterContext():get("withCertificate") then
    headers:add("ssl-client-cert", tls:urlEncodedPemEncodedPeerCertificate())
  end
end`;

const schema = z.strictObject({
  withCertificate: z.boolean().optional().describe("Also sends `ssl-client-cert`, as URL-encoded PEM."),
});

export const clientCertificateHeaders = slotFeature(["client-certificate"], schema, ({ withCertificate = false }) => [
  [luaFilter("describe-client", SCRIPT, { withCertificate })],
]);
