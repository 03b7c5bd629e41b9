// Generated from Envoy's API and its imports (Apache-2.0, The Envoy Project Authors and others) by `npm run generate`.
import type { GenEnum, GenFile, GenMessage } from "@bufbuild/protobuf/codegenv2";
import { enumDesc, fileDesc, messageDesc } from "@bufbuild/protobuf/codegenv2";
import type { Message } from "@bufbuild/protobuf";
export const file_envoy_type_v3_http_status: GenFile = /*@__PURE__*/
  fileDesc("Ch9lbnZveS90eXBlL3YzL2h0dHBfc3RhdHVzLnByb3RvEg1lbnZveS50eXBlLnYzIjkKCkh0dHBTdGF0dXMSKQoEY29kZRgBIAEoDjIZLmVudm95LnR5cGUudjMuU3RhdHVzQ29kZUIAOgAqtQkKClN0YXR1c0NvZGUSCQoFRW1wdHkQABIMCghDb250aW51ZRBkEgcKAk9LEMgBEgwKB0NyZWF0ZWQQyQESDQoIQWNjZXB0ZWQQygESIAobTm9uQXV0aG9yaXRhdGl2ZUluZm9ybWF0aW9uEMsBEg4KCU5vQ29udGVudBDMARIRCgxSZXNldENvbnRlbnQQzQESEwoOUGFydGlhbENvbnRlbnQQzgESEAoLTXVsdGlTdGF0dXMQzwESFAoPQWxyZWFkeVJlcG9ydGVkENABEgsKBklNVXNlZBDiARIUCg9NdWx0aXBsZUNob2ljZXMQrAISFQoQTW92ZWRQZXJtYW5lbnRseRCtAhIKCgVGb3VuZBCuAhINCghTZWVPdGhlchCvAhIQCgtOb3RNb2RpZmllZBCwAhINCghVc2VQcm94eRCxAhIWChFUZW1wb3JhcnlSZWRpcmVjdBCzAhIWChFQZXJtYW5lbnRSZWRpcmVjdBC0AhIPCgpCYWRSZXF1ZXN0EJADEhEKDFVuYXV0aG9yaXplZBCRAxIUCg9QYXltZW50UmVxdWlyZWQQkgMSDgoJRm9yYmlkZGVuEJMDEg0KCE5vdEZvdW5kEJQDEhUKEE1ldGhvZE5vdEFsbG93ZWQQlQMSEgoNTm90QWNjZXB0YWJsZRCWAxIgChtQcm94eUF1dGhlbnRpY2F0aW9uUmVxdWlyZWQQlwMSEwoOUmVxdWVzdFRpbWVvdXQQmAMSDQoIQ29uZmxpY3QQmQMSCQoER29uZRCaAxITCg5MZW5ndGhSZXF1aXJlZBCbAxIXChJQcmVjb25kaXRpb25GYWlsZWQQnAMSFAoPUGF5bG9hZFRvb0xhcmdlEJ0DEg8KClVSSVRvb0xvbmcQngMSGQoUVW5zdXBwb3J0ZWRNZWRpYVR5cGUQnwMSGAoTUmFuZ2VOb3RTYXRpc2ZpYWJsZRCgAxIWChFFeHBlY3RhdGlvbkZhaWxlZBChAxIXChJNaXNkaXJlY3RlZFJlcXVlc3QQpQMSGAoTVW5wcm9jZXNzYWJsZUVudGl0eRCmAxILCgZMb2NrZWQQpwMSFQoQRmFpbGVkRGVwZW5kZW5jeRCoAxIUCg9VcGdyYWRlUmVxdWlyZWQQqgMSGQoUUHJlY29uZGl0aW9uUmVxdWlyZWQQrAMSFAoPVG9vTWFueVJlcXVlc3RzEK0DEiAKG1JlcXVlc3RIZWFkZXJGaWVsZHNUb29MYXJnZRCvAxIYChNJbnRlcm5hbFNlcnZlckVycm9yEPQDEhMKDk5vdEltcGxlbWVudGVkEPUDEg8KCkJhZEdhdGV3YXkQ9gMSFwoSU2VydmljZVVuYXZhaWxhYmxlEPcDEhMKDkdhdGV3YXlUaW1lb3V0EPgDEhwKF0hUVFBWZXJzaW9uTm90U3VwcG9ydGVkEPkDEhoKFVZhcmlhbnRBbHNvTmVnb3RpYXRlcxD6AxIYChNJbnN1ZmZpY2llbnRTdG9yYWdlEPsDEhEKDExvb3BEZXRlY3RlZBD8AxIQCgtOb3RFeHRlbmRlZBD+AxIiCh1OZXR3b3JrQXV0aGVudGljYXRpb25SZXF1aXJlZBD/A2IGcHJvdG8z");
export type HttpStatus = Message<"envoy.type.v3.HttpStatus"> & {
  code: StatusCode;
};
export const HttpStatusSchema: GenMessage<HttpStatus> = /*@__PURE__*/
  messageDesc(file_envoy_type_v3_http_status, 0);
export enum StatusCode {
  Empty = 0,
  Continue = 100,
  OK = 200,
  Created = 201,
  Accepted = 202,
  NonAuthoritativeInformation = 203,
  NoContent = 204,
  ResetContent = 205,
  PartialContent = 206,
  MultiStatus = 207,
  AlreadyReported = 208,
  IMUsed = 226,
  MultipleChoices = 300,
  MovedPermanently = 301,
  Found = 302,
  SeeOther = 303,
  NotModified = 304,
  UseProxy = 305,
  TemporaryRedirect = 307,
  PermanentRedirect = 308,
  BadRequest = 400,
  Unauthorized = 401,
  PaymentRequired = 402,
  Forbidden = 403,
  NotFound = 404,
  MethodNotAllowed = 405,
  NotAcceptable = 406,
  ProxyAuthenticationRequired = 407,
  RequestTimeout = 408,
  Conflict = 409,
  Gone = 410,
  LengthRequired = 411,
  PreconditionFailed = 412,
  PayloadTooLarge = 413,
  URITooLong = 414,
  UnsupportedMediaType = 415,
  RangeNotSatisfiable = 416,
  ExpectationFailed = 417,
  MisdirectedRequest = 421,
  UnprocessableEntity = 422,
  Locked = 423,
  FailedDependency = 424,
  UpgradeRequired = 426,
  PreconditionRequired = 428,
  TooManyRequests = 429,
  RequestHeaderFieldsTooLarge = 431,
  InternalServerError = 500,
  NotImplemented = 501,
  BadGateway = 502,
  ServiceUnavailable = 503,
  GatewayTimeout = 504,
  HTTPVersionNotSupported = 505,
  VariantAlsoNegotiates = 506,
  InsufficientStorage = 507,
  LoopDetected = 508,
  NotExtended = 510,
  NetworkAuthenticationRequired = 511,
}
export const StatusCodeSchema: GenEnum<StatusCode> = /*@__PURE__*/
  enumDesc(file_envoy_type_v3_http_status, 0);
