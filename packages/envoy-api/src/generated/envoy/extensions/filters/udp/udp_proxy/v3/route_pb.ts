// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_extensions_filters_udp_udp_proxy_v3_route: GenFile = /*@__PURE__*/
  fileDesc("CjVlbnZveS9leHRlbnNpb25zL2ZpbHRlcnMvdWRwL3VkcF9wcm94eS92My9yb3V0ZS5wcm90bxIpZW52b3kuZXh0ZW5zaW9ucy5maWx0ZXJzLnVkcC51ZHBfcHJveHkudjMiGgoFUm91dGUSEQoHY2x1c3RlchgBIAEoCUIAYgZwcm90bzM");
export type Route = Message<"envoy.extensions.filters.udp.udp_proxy.v3.Route"> & {
  cluster: string;
};
export const RouteSchema: GenMessage<Route> = /*@__PURE__*/
  messageDesc(file_envoy_extensions_filters_udp_udp_proxy_v3_route, 0);
