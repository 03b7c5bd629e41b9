import { z } from "zod";
import { duration, protoDuration } from "../duration.ts";
import { headerName, urlPath } from "../http-values.ts";
import { balanceByHash } from "./balancing.ts";
import { clusterFeature } from "./cluster-feature.ts";

const schema = z
  .strictObject({
    name: headerName.max(256).describe("The cookie's name."),
    path: urlPath
      .max(1024)
      .refine((path) => !path.includes(";"), "must not hold a semicolon")
      .optional()
      .describe("Default: `/`."),
    domain: z
      .string()
      .max(253)
      .regex(/^[-A-Za-z0-9.]+$/, "must be a domain")
      .optional()
      .describe("Default: the request's host alone."),
    lifetime: duration.optional().describe("Default: until the browser closes."),
    sameSite: z.enum(["Strict", "Lax", "None"]).optional().describe("Default: left to the browser."),
    secure: z.boolean().optional().describe("Browsers send the cookie only over HTTPS. Default: false."),
  })
  .describe(
    "The proxy sets a cookie and hashes it to choose an endpoint, in place of `balancing`. A few clients move when endpoints come or go.",
  );

export const cookieAffinity = clusterFeature({
  schema,
  apply({ name, path = "/", domain, lifetime, sameSite, secure }, draft) {
    const attributes = [
      ...(domain ? [{ name: "Domain", value: domain }] : []),
      ...(sameSite ? [{ name: "SameSite", value: sameSite }] : []),
      ...(secure ? [{ name: "Secure" }] : []),
    ];
    balanceByHash(draft, [{ case: "cookie", value: { name, path, ttl: protoDuration(lifetime ?? 0), attributes } }]);
  },
});
