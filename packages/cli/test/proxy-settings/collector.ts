import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerHttp2Session } from "node:http2";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { fromBinary } from "@bufbuild/protobuf";
import { BinaryReader, WireType } from "@bufbuild/protobuf/wire";
import { AnyValueSchema, KeyValueSchema } from "@fairlead/envoy-api/opentelemetry/proto/common/v1/common_pb";

const GRPC_PREFIX_BYTES = 5;

/** The values of a message's field, by its number in OTLP's schema. */
function field(message: Uint8Array, number: number): Uint8Array[] {
  const values = [];
  for (const reader = new BinaryReader(message); reader.pos < reader.len; ) {
    const [found, type] = reader.tag();
    if (found === number && type === WireType.LengthDelimited) values.push(reader.bytes());
    else reader.skip(type);
  }
  return values;
}

const attributesIn = (message: Uint8Array, number: number) =>
  Object.fromEntries(
    field(message, number)
      .map((bytes) => fromBinary(KeyValueSchema, bytes))
      .map(({ key, value }) => [key, value?.value.value]),
  );

const textIn = (message: Uint8Array, number: number, encoding?: BufferEncoding) =>
  Buffer.concat(field(message, number)).toString(encoding);

/** Takes spans and log entries by OTLP over gRPC. */
export async function startCollector() {
  const spans = [];
  const logs = [];
  const take = (headers: IncomingHttpHeaders, request: Uint8Array) => {
    for (const batch of field(request, 1)) {
      const resource = attributesIn(field(batch, 1)[0], 1);
      for (const item of field(batch, 2).flatMap((scope) => field(scope, 2))) {
        if (headers[":path"].includes("TraceService")) {
          const ids = { traceId: textIn(item, 1, "hex"), parentId: textIn(item, 4, "hex") };
          spans.push({ headers, resource, ...ids, name: textIn(item, 5), attributes: attributesIn(item, 9) });
        } else {
          const body = field(item, 5).map((bytes) => fromBinary(AnyValueSchema, bytes).value.value);
          logs.push({ resource, body: body[0], attributes: attributesIn(item, 6) });
        }
      }
    }
  };
  const sessions: ServerHttp2Session[] = [];
  const server = createServer(async (request, response) => {
    take(request.headers, (await buffer(request)).subarray(GRPC_PREFIX_BYTES));
    response.writeHead(200, { "content-type": "application/grpc" });
    response.addTrailers({ "grpc-status": "0" });
    response.end(Buffer.alloc(GRPC_PREFIX_BYTES));
  }).on("session", (session) => sessions.push(session));
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    spans,
    logs,
    address: "127.0.0.1",
    port: (server.address() as AddressInfo).port,
    close() {
      server.close();
      for (const session of sessions) session.destroy();
    },
  };
}
