apiVersion: v1
kind: Service
metadata: {{- include "fairlead.metadata" . | nindent 2 }}
spec:
  selector: {{- include "fairlead.selector" . | nindent 4 }}
  ports:
    - {name: xds, port: 18000, targetPort: xds, appProtocol: tls}
    - {name: metrics, port: 8081, targetPort: metrics, appProtocol: http}
