apiVersion: v1
kind: Namespace
metadata:
  name: storefront
  labels:
    example.com/public: "true"
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: kiosk-api
  namespace: storefront
spec:
  selector:
    matchLabels:
      app: kiosk-api
  template:
    metadata:
      labels:
        app: kiosk-api
    spec:
      containers:
        - name: echo
          image: registry.k8s.io/gateway-api/conformance/echo-basic:v0.2.0
          env:
            - name: POD_NAME
              value: kiosk-api
---
apiVersion: v1
kind: Service
metadata:
  name: kiosk-api
  namespace: storefront
spec:
  selector:
    app: kiosk-api
  ports:
    - port: 80
      targetPort: 3000
---
apiVersion: v1
kind: Namespace
metadata:
  name: backoffice
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: reports
  namespace: backoffice
spec:
  selector:
    matchLabels:
      app: reports
  template:
    metadata:
      labels:
        app: reports
    spec:
      containers:
        - name: echo
          image: registry.k8s.io/gateway-api/conformance/echo-basic:v0.2.0
          env:
            - name: POD_NAME
              value: reports
---
apiVersion: v1
kind: Service
metadata:
  name: reports
  namespace: backoffice
spec:
  selector:
    app: reports
  ports:
    - port: 80
      targetPort: 3000
