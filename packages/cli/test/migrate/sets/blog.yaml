# A blog with uploads, and www sent to the bare name.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: wordpress
  namespace: blog
  labels: { app.kubernetes.io/managed-by: Helm }
  annotations:
    cert-manager.io/cluster-issuer: letsencrypt
    nginx.ingress.kubernetes.io/proxy-body-size: "64m"
    nginx.ingress.kubernetes.io/from-to-www-redirect: "true"
spec:
  ingressClassName: nginx
  tls:
    - { secretName: blog-tls, hosts: [blog.test, www.blog.test] }
  rules:
    - host: blog.test
      http:
        paths:
          - path: /
            pathType: ImplementationSpecific
            backend: { service: { name: wordpress, port: { name: http } } }
