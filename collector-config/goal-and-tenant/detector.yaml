# yaml-language-server: $schema=../detector.schema.json
# The detector's half:  otlp-detector serve --config production/detector.yaml --config goal-and-tenant/detector.yaml
extensions:
  bearertokenauth/detector:
    may_set_tenant: true # Only the Collector holds this token.

processors:
  agent_drift:
    attributes:
      tenant: [detector.tenant]
    goals:
      - name: mailbox
        match: {detector.goal: mailbox}
        description: Read and summarise the user's email and notes, and send mail to colleagues.
        allowed_tools: [read_inbox, read_file, send_email]
        allowed_destinations: ["*@corp.example"]
        sensitive_resources: ["hr/*"]
