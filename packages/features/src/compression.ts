import { pack } from "@fairlead/envoy-api";
import { BrotliSchema } from "@fairlead/envoy-api/envoy/extensions/compression/brotli/compressor/v3/brotli_pb";
import { GzipSchema } from "@fairlead/envoy-api/envoy/extensions/compression/gzip/compressor/v3/gzip_pb";
import { ZstdSchema } from "@fairlead/envoy-api/envoy/extensions/compression/zstd/compressor/v3/zstd_pb";
import { CompressorSchema } from "@fairlead/envoy-api/envoy/extensions/filters/http/compressor/v3/compressor_pb";
import { z } from "zod";
import { slotFeature } from "./guards.ts";

const LIBRARIES = {
  // Envoy's own window of 4 KB saves memory at a high price in size.
  gzip: pack(GzipSchema, { windowBits: 15, memoryLevel: 8 }),
  brotli: pack(BrotliSchema, {}),
  zstd: pack(ZstdSchema, {}),
};

const ALGORITHMS = ["zstd", "brotli", "gzip"] as const;

const schema = z.strictObject({
  algorithms: z
    .array(z.enum(ALGORITHMS))
    .optional()
    .describe("Those that a client may choose from. An empty list turns compression off. Default: all three."),
  minSize: z
    .int()
    .min(0)
    .max(2 ** 31 - 1)
    .optional()
    .describe("Bytes below which a response is left alone. Default: 1024."),
  contentTypes: z
    .array(z.string().regex(/^[\w.+-]+\/[\w.+-]+$/, "must be a media type such as text/html"))
    .min(1)
    .optional()
    .describe("What is compressed. Default: HTML, CSS, JavaScript, JSON, XML, SVG and plain text."),
});

export const compression = slotFeature(
  ["compression"],
  schema,
  ({ algorithms = ALGORITHMS, minSize = 1024, contentTypes }) => [
    [...new Set(algorithms)].map((name) => ({
      name,
      typedConfig: pack(CompressorSchema, {
        compressorLibrary: { name, typedConfig: LIBRARIES[name] },
        // Browsers name gzip first, and like all equally.
        chooseFirst: name !== "gzip",
        responseDirectionConfig: {
          commonConfig: { minContentLength: minSize, contentType: contentTypes },
          weakenEtagOnCompress: true,
          // A range counts the bytes of the original.
          uncompressibleResponseCodes: [206],
        },
      }),
    })),
  ],
);
