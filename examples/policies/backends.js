// The demo backends of the files beside this one.
import { once } from "node:events";
import { createServer } from "node:http";

let flakyCalls = 0;

function shop({ url, headers }, response) {
  const user = headers["x-user"] ?? "stranger";
  if (url.endsWith("/slow")) return void setTimeout(() => response.end("At last\n"), 3000);
  response.statusCode = url.endsWith("/missing") ? 404 : url.endsWith("/flaky") && flakyCalls++ % 2 === 0 ? 503 : 200;
  response.setHeader("content-type", "text/plain");
  response.end(`Hello, ${user}\n`.repeat(url.endsWith("/long") ? 1000 : 1));
}

function auth({ headers }, response) {
  const signedIn = headers.cookie === "session=ann";
  response.writeHead(signedIn ? 202 : 401, signedIn ? { "x-user": "ann" } : {}).end();
}

for (const [port, handler] of [
  [8091, shop],
  [8092, auth],
])
  await once(createServer(handler).listen(port, "127.0.0.1"), "listening");
console.log("listening");
