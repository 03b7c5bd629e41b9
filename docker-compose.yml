# `docker compose up --build`, then `curl http://127.0.0.1:8080/`. Edits to examples/quickstart apply at once.
services:
  # The others join this container's network, so that the example's loopback addresses hold as they are.
  backends:
    image: docker.io/library/node:24-slim
    command: [node, /example/backends.js]
    user: node
    init: true
    volumes: ["./examples/quickstart:/example:ro"]
    ports: ["127.0.0.1:8080:8080"]

  fairlead:
    build: .
    command: [run, /example, --bind, 0.0.0.0, --external-envoy, /run/fairlead]
    network_mode: service:backends
    volumes: ["./examples/quickstart:/example:ro", "xds:/run/fairlead"]
    healthcheck:
      test: [CMD, /nodejs/bin/node, -e, "fs.accessSync('/run/fairlead/bootstrap.json')"]
      interval: 2s
      retries: 30

  envoy:
    image: docker.io/envoyproxy/envoy:distroless-v1.40.2
    # At a lower log level Envoy prints a Secret that it refuses, key included.
    command:
      [--config-path, /run/fairlead/bootstrap.json, --disable-hot-restart, --concurrency, "2", --log-level, error]
    user: "65532:65532"
    network_mode: service:backends
    volumes: ["xds:/run/fairlead"]
    depends_on:
      fairlead:
        condition: service_healthy

volumes:
  # The bootstrap and the sockets, for the one user that both Fairlead and Envoy run as.
  xds:
    driver_opts:
      type: tmpfs
      device: tmpfs
      o: uid=65532,gid=65532,mode=0700
