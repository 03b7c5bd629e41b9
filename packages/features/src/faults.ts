import { pack } from "@fairlead/envoy-api";
import { HTTPFaultSchema } from "@fairlead/envoy-api/envoy/extensions/filters/http/fault/v3/fault_pb";
import { z } from "zod";
import { duration, millisecondsOf, protoDuration } from "./duration.ts";
import type { HttpFilter } from "./feature.ts";
import { slotFeature } from "./guards.ts";
import { fraction } from "./matchers.ts";

const percent = z.number().min(0).max(100).optional().describe("The share of requests. Default: 100.");

const schema = z.strictObject({
  delay: z
    .strictObject({
      duration: duration.refine((text) => millisecondsOf(text) > 0, "must be above 0").describe("How long."),
      percent,
    })
    .optional()
    .describe("Holds requests back."),
  abort: z
    .strictObject({ status: z.int().min(200).max(599).describe("The status to answer with."), percent })
    .optional()
    .describe("Answers in place of the backend."),
});

const share = (percent = 100) => fraction(percent / 100).defaultValue;

export function faultFilter({ delay, abort }: z.infer<typeof schema>): HttpFilter {
  const typedConfig = pack(HTTPFaultSchema, {
    delay: delay && {
      faultDelaySecifier: { case: "fixedDelay", value: protoDuration(delay.duration) },
      percentage: share(delay.percent),
    },
    abort: abort && { errorType: { case: "httpStatus", value: abort.status }, percentage: share(abort.percent) },
  });
  return { name: "fault", typedConfig };
}

export const faults = slotFeature(["faults"], schema, (value) => [[faultFilter(value)]]);
