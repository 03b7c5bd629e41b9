import { positiveDuration, protoDuration } from "../duration.ts";
import { clusterFeature } from "./cluster-feature.ts";

export const connectTimeout = clusterFeature({
  schema: positiveDuration.describe("How long a connection may take, with its TLS handshake. Default: `5s`."),
  apply(timeout, { cluster }) {
    cluster.connectTimeout = protoDuration(timeout);
  },
});
