groups:
  - name: RELEASE-controller
    rules:
      - alert: FairleadHasNoLeader
        expr: (max(fairlead_leader{job="RELEASE"}) or vector(0)) < 1
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: No Fairlead controller leads, so no status is written and no proxy is provisioned.
      - alert: FairleadWatchFails
        expr: min by (watch) (fairlead_watch_healthy{job="RELEASE"}) < 1
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: Fairlead cannot watch {{ $labels.watch }}, and serves what it last saw.
      - alert: FairleadConfigRefused
        expr: max(fairlead_refusals{job="RELEASE"}) > 0
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: Envoy refused what was made from an object. Its status says why.
      - alert: FairleadChangesAreSlow
        expr: histogram_quantile(0.9, sum by (le) (rate(fairlead_event_to_ack_seconds_bucket{job="RELEASE"}[10m]))) > 5
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: A tenth of all changes take more than five seconds to reach the proxies.
      - alert: FairleadCertificateExpires
        expr: min by (secret_namespace, secret) (fairlead_certificate_expiry_timestamp_seconds{job="RELEASE"}) - time() < 604800
        for: 1h
        labels: { severity: warning }
        annotations:
          summary: The certificate in {{ $labels.secret_namespace }}/{{ $labels.secret }} has less than a week left.
  - name: RELEASE-proxies
    rules:
      - alert: FairleadProxyDisconnected
        expr: min by (namespace, proxy) (envoy_control_plane_connected_state{job="RELEASE-proxy"}) < 1
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: A pod of {{ $labels.namespace }}/{{ $labels.proxy }} has lost the controller, and gets no changes.
      - alert: FairleadBackendHasNoEndpoint
        expr: max by (backend_namespace, backend_service) (envoy_cluster_membership_healthy{job="RELEASE-proxy", backend_service!=""}) < 1
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: Service {{ $labels.backend_namespace }}/{{ $labels.backend_service }} has no healthy endpoint.
      - alert: FairleadBackendErrors
        expr: >-
          sum by (backend_namespace, backend_service) (rate(envoy_cluster_upstream_rq_xx{job="RELEASE-proxy", backend_service!="", envoy_response_code_class="5"}[5m]))
          / sum by (backend_namespace, backend_service) (rate(envoy_cluster_upstream_rq_xx{job="RELEASE-proxy", backend_service!=""}[5m]))
          > 0.05
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: Over 5% of the requests for {{ $labels.backend_namespace }}/{{ $labels.backend_service }} end in 5xx.
