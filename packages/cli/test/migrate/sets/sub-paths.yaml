# Tools under paths of one host, with the prefix taken off.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: tools
  namespace: tools
  labels: { app.kubernetes.io/managed-by: Helm }
  annotations:
    nginx.ingress.kubernetes.io/rewrite-target: /$2
    nginx.ingress.kubernetes.io/use-regex: "true"
spec:
  ingressClassName: nginx
  rules:
    - host: tools.test
      http:
        paths:
          - path: "/grafana(/|$)(.*)"
            pathType: ImplementationSpecific
            backend: { service: { name: grafana, port: { number: 80 } } }
          - path: "/kibana(/|$)(.*)"
            pathType: ImplementationSpecific
            backend: { service: { name: kibana, port: { number: 5601 } } }
