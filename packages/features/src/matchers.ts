import type { MessageInitShape } from "@bufbuild/protobuf";
import type { Any } from "@bufbuild/protobuf/wkt";
import type { HeaderMatcherSchema } from "@fairlead/envoy-api/envoy/config/route/v3/route_components_pb";
import type { StringMatcherSchema } from "@fairlead/envoy-api/envoy/type/matcher/v3/string_pb";
import { FractionalPercent_DenominatorType } from "@fairlead/envoy-api/envoy/type/v3/percent_pb";
import type { Matcher_MatcherList_PredicateSchema as PredicateSchema } from "@fairlead/envoy-api/xds/type/matcher/v3/matcher_pb";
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

/** For Envoy's general matchers: whether all that `input` reads matches the regex. */
export function regexPredicate(input: Any, regex: string): MessageInitShape<typeof PredicateSchema> {
  const value = { regex, engineType: { case: "googleRe2" as const, value: {} } };
  return {
    matchType: {
      case: "singlePredicate",
      value: {
        input: { name: "input", typedConfig: input },
        matcher: { case: "valueMatch", value: { matchPattern: { case: "safeRegex", value } } },
      },
    },
  };
}

/** A share of requests, from 0 to 1. */
export function fraction(share: number) {
  return {
    defaultValue: { numerator: Math.round(share * 1e6), denominator: FractionalPercent_DenominatorType.MILLION },
  };
}
