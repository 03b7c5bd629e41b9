// The demo backends of the folders beside this file. The TLS key is made afresh by openssl, and stays in memory.
import { execSync } from "node:child_process";
import { X509Certificate } from "node:crypto";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import * as http from "node:http";
import * as http2 from "node:http2";
import * as https from "node:https";
import * as net from "node:net";

const pem = execSync(
  "openssl req -x509 -newkey rsa:2048 -nodes -keyout - -subj /CN=vault -addext subjectAltName=DNS:vault.example.com",
  { stdio: "pipe" },
);
const data = { "ca.crt": new X509Certificate(pem).toString() };
const configMap = { apiVersion: "v1", kind: "ConfigMap", metadata: { name: "vault-ca" }, data };
writeFileSync(new URL("backend-tls/ca.yaml", import.meta.url), JSON.stringify(configMap));

const web = (name) => (request, response) => response.end(`${name} got ${request.url}\n`);

/** Answers any call with an empty message. */
function grpc(request, response) {
  response.writeHead(200, { "content-type": "application/grpc", "x-called": request.url });
  response.addTrailers({ "grpc-status": "0" });
  response.end(Buffer.alloc(5));
}

const servers = {
  8091: http.createServer(web("shop")),
  8092: http.createServer(web("canary")),
  8093: http2.createServer(grpc),
  8094: https.createServer({ cert: pem, key: pem }, web("vault")),
  8095: net.createServer((socket) => socket.on("error", () => socket.destroy()).pipe(socket)),
};
const udp = createSocket("udp4", (message, peer) => udp.send(message, peer.port, peer.address));

const listening = Object.entries(servers).map(([port, server]) => server.listen(Number(port), "127.0.0.1"));
await Promise.all([...listening, udp.bind(8096, "127.0.0.1")].map((server) => once(server, "listening")));
console.log("The demo backends are listening.");
