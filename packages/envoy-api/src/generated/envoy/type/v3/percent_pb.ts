// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenEnum, GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { enumDesc, fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_type_v3_percent: GenFile = /*@__PURE__*/
  fileDesc("ChtlbnZveS90eXBlL3YzL3BlcmNlbnQucHJvdG8SDWVudm95LnR5cGUudjMiHAoHUGVyY2VudBIPCgV2YWx1ZRgBIAEoAUIAOgAisAEKEUZyYWN0aW9uYWxQZXJjZW50EhEKCW51bWVyYXRvchgBIAEoDRJHCgtkZW5vbWluYXRvchgCIAEoDjIwLmVudm95LnR5cGUudjMuRnJhY3Rpb25hbFBlcmNlbnQuRGVub21pbmF0b3JUeXBlQgAiPQoPRGVub21pbmF0b3JUeXBlEgsKB0hVTkRSRUQQABIQCgxURU5fVEhPVVNBTkQQARILCgdNSUxMSU9OEAI6AGIGcHJvdG8z");
export type Percent = Message<"envoy.type.v3.Percent"> & {
  value: number;
};
export const PercentSchema: GenMessage<Percent> = /*@__PURE__*/
  messageDesc(file_envoy_type_v3_percent, 0);
export type FractionalPercent = Message<"envoy.type.v3.FractionalPercent"> & {
  numerator: number;
  denominator: FractionalPercent_DenominatorType;
};
export const FractionalPercentSchema: GenMessage<FractionalPercent> = /*@__PURE__*/
  messageDesc(file_envoy_type_v3_percent, 1);
export enum FractionalPercent_DenominatorType {
  HUNDRED = 0,
  TEN_THOUSAND = 1,
  MILLION = 2,
}
export const FractionalPercent_DenominatorTypeSchema: GenEnum<FractionalPercent_DenominatorType> = /*@__PURE__*/
  enumDesc(file_envoy_type_v3_percent, 1, 0);
