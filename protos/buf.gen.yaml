version: v2
clean: true
plugins:
  - local: node_modules/.bin/protoc-gen-es
    out: packages/envoy-api/src/generated
    strategy: all
    opt: [target=ts, import_extension=ts]
