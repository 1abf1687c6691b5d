# The detector sees prompts, arguments and results, and the trace back end does not. Add it to the production file:
#   otelcol-contrib --config production/collector.yaml --config strip-content/collector.yaml
processors:
  transform/strip_content:
    error_mode: propagate # A batch that cannot be stripped is not sent on.
    # Keep the two groups apart. In one list, every statement would run only for spans that have events.
    trace_statements:
      - context: span
        statements:
          # Each framework has its own names for content, so this lists what stays. Add your own harmless attributes.
          - >-
            keep_matching_keys(span.attributes, Concat(["^(",
            "gen_ai[.](operation[.]name|provider[.]name|conversation[.]id|agent[.](name|id)|tool[.](name|type|call[.]id))",
            "|gen_ai[.]((request|response)[.]model|response[.](id|finish_reasons)|usage[.].+)",
            "|openinference[.]span[.]kind|llm[.](model_name|token_count[.].+)|tool[.]name|session[.]id|error[.]type",
            "|http[.](route|request[.]method|response[.]status_code)|(rpc|db)[.]system.*|server[.](address|port)",
            "|aidefend[.](session_id|action_id|agent_id|goal_id|policy_id|evidence[.]ref|tool[.]outcome)",
            ")$$"], ""))
          - set(span.status.message, "")
      - context: spanevent
        statements:
          - keep_keys(spanevent.attributes, ["exception.type"])

service:
  pipelines:
    traces: {processors: [memory_limiter, probabilistic_sampler, transform/strip_content]}
