import { once } from "node:events";
import { createServer } from "node:http2";
import { buffer } from "node:stream/consumers";
import { BinaryWriter, WireType } from "@bufbuild/protobuf/wire";
import { serviceOf } from "@fairlead/testing";

/** A protobuf message of strings and messages, by field number. */
const message = (...fields) =>
  fields
    .reduce(
      (writer, [number, value]) => writer.tag(number, WireType.LengthDelimited).bytes(Buffer.from(value)),
      new BinaryWriter(),
    )
    .finish();

/** Speaks Envoy's ext_authz protocol: it admits requests that hold "let-me-in", and sets these headers on them. */
export async function grpcAuthServer(headers) {
  const requests = [];
  const set = Object.entries(headers).map(([key, value]) => [2, message([1, message([1, key], [2, value])])]);
  const [allow, deny] = [message([1, ""], [3, message(...set)]), message([1, [8, 7]])];
  const server = createServer(async (request, response) => {
    requests.push(String(await buffer(request)));
    const verdict = requests.at(-1).includes("let-me-in") ? allow : deny;
    response.setHeader("content-type", "application/grpc");
    response.addTrailers({ "grpc-status": "0" });
    response.end(Buffer.from([0, 0, 0, 0, verdict.length, ...verdict]));
  });
  server.on("connection", (socket) => socket.unref());
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return { requests, objects: serviceOf("auth", [{ address: "127.0.0.1", port: server.address().port }]) };
}
