apiVersion: v2
name: otlp-detector
description: Detects hijacked and drifting AI agents in OpenTelemetry traces
type: application
version: 0.2.0
appVersion: 0.2.0
kubeVersion: ">=1.25.0-0"
keywords: [opentelemetry, security, ai-agents]
