# The Collector, and not the agent, chooses each agent's goal and tenant. Add it to the production file:
#   otelcol-contrib --config production/collector.yaml --config goal-and-tenant/collector.yaml
processors:
  transform/goal:
    # First remove any choice that an agent made for itself.
    trace_statements:
      - delete_matching_keys(span.attributes, "^detector[.]")
      - &forget delete_matching_keys(resource.attributes, "^detector[.]")
      # An agent writes its own service.name. In Kubernetes, test what k8s_attributes adds, such as the namespace.
      - &goal set(resource.attributes["detector.goal"], "mailbox") where resource.attributes["service.name"] == "mailbox-assistant"
      - &tenant set(resource.attributes["detector.tenant"], "office") where resource.attributes["detector.goal"] == "mailbox"
    log_statements:
      - delete_matching_keys(log.attributes, "^detector[.]")
      - *forget
      - *goal
      - *tenant

service:
  pipelines:
    traces/detector: {processors: [memory_limiter, transform/goal]}
    logs/detector: {processors: [memory_limiter, transform/goal]}
