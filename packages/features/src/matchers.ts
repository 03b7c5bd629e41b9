import type { MessageInitShape } from "@bufbuild/protobuf";
import type { HeaderMatcherSchema } from "@fairlead/envoy-api/envoy/config/route/v3/route_components_pb";
import type { StringMatcherSchema } from "@fairlead/envoy-api/envoy/type/matcher/v3/string_pb";
import { FractionalPercent_DenominatorType } from "@fairlead/envoy-api/envoy/type/v3/percent_pb";
import type { Draft } from "./feature.ts";

export interface TextMatch {
  type: "Exact" | "Prefix" | "Regex";
  value: string;
}

export function stringMatcher({ type, value }: TextMatch): Draft<MessageInitShape<typeof StringMatcherSchema>> {
  if (type === "Regex") return { matchPattern: { case: "safeRegex", value: { regex: value } } };
  return { matchPattern: { case: type === "Exact" ? "exact" : "prefix", value } };
}

export function headerMatcher(
  name: string,
  match: TextMatch,
  invertMatch = false,
): MessageInitShape<typeof HeaderMatcherSchema> {
  return { name, headerMatchSpecifier: { case: "stringMatch", value: stringMatcher(match) }, invertMatch };
}

/** A share of requests, from 0 to 1. */
export function fraction(share: number) {
  return {
    defaultValue: { numerator: Math.round(share * 1e6), denominator: FractionalPercent_DenominatorType.MILLION },
  };
}
