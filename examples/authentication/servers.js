// The demo backend, and a demo OpenID Connect provider whose tokens expire in seconds, so that refreshes can be seen.
import { once } from "node:events";
import { createServer } from "node:http";
import Provider from "oidc-provider";

const client = {
  client_id: "shop",
  client_secret: "not-so-secret",
  grant_types: ["authorization_code", "refresh_token"],
  redirect_uris: ["http://localhost:8080/account/callback"],
  post_logout_redirect_uris: ["http://localhost:8080/"],
};
const provider = new Provider("http://127.0.0.1:8092", {
  clients: [client],
  issueRefreshToken: () => true,
  ttl: { AccessToken: 4 },
});
provider.on("grant.success", ({ oidc }) => console.log(`Issued tokens by ${oidc.params.grant_type}.`));

const shop = createServer(({ url, headers }, response) => {
  response.writeHead(200, { "content-type": "text/plain" });
  response.end(`${String(headers["x-user"] ?? "A stranger")} asked for ${url}\n`);
});

const servers = [shop.listen(8091, "127.0.0.1"), provider.listen(8092, "127.0.0.1")];
await Promise.all(servers.map((server) => once(server, "listening")));
console.log("The demo servers are listening.");
