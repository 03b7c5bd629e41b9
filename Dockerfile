# Only the package.json files go on to the install, so that a change of source reuses its layer.
FROM docker.io/library/node:24-slim AS workspace
WORKDIR /src
COPY package.json package-lock.json ./
COPY packages packages
RUN find packages -mindepth 2 -maxdepth 2 ! -name package.json -exec rm -r {} +

FROM docker.io/library/node:24-slim AS build
WORKDIR /src
COPY --from=workspace /src ./
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . .
RUN npm run build

FROM gcr.io/distroless/nodejs24-debian13:nonroot
COPY --from=build /src/dist /app
COPY LICENSE /app/
USER 65532:65532
# Else glibc keeps the large buffers that a first list and a proxy's first configuration pass through.
ENV MALLOC_ARENA_MAX=2 MALLOC_MMAP_THRESHOLD_=131072
# A small young generation, and an old one that grows in small steps, save a third of the memory among many routes.
ENTRYPOINT ["/nodejs/bin/node", "--max-semi-space-size=4", "--heap-growing-percent=20", "/app/fairlead.js"]
CMD ["controller"]
