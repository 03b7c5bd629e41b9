// Patterns for names, spelt as the Gateway API CRDs spell them.
export const LABEL = "[a-z0-9]([-a-z0-9]*[a-z0-9])?";
export const SUBDOMAIN = `${LABEL}(\\.${LABEL})*`;

export const PATTERN_MEANINGS: Record<string, string> = {
  [`^${LABEL}$`]: "lower-case letters and digits, with - only between them",
  [`^${SUBDOMAIN}$`]: "lower-case letters and digits, with - and . only between them",
  [`^(\\*\\.)?${SUBDOMAIN}$`]: "a lower-case DNS name with no port, which may start with *.",
  "^([0-9]{1,5}(h|m|s|ms)){1,4}$": "a duration such as 500ms, 10s or 1h30m",
};
