apiVersion: v2
name: fairlead
description: Gateway API and Ingress, served by stock Envoy
type: application
version: 0.1.0
appVersion: 0.1.0
kubeVersion: ">=1.30.0-0"
keywords: [gateway-api, ingress, envoy]
