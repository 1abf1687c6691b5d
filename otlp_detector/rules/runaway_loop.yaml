name: runaway_loop
severity: WARN
description: >-
  The agent made the same call 20 times, with nothing changed in between. Each failed in the same way, or sent the same
  message or payment again.
does_not_prove: That the agent will not stop by itself, or that the failure is its fault.
runbook: Open the call's span and fix the cause of the failure, or stop the session. Give the agent a limit on retries.
threats: ["LLM03:2026", ASI08]
when: call.repeats == 20
info_when: session.asked_to_repeat || call.commands.exists(command, command.program == "sleep")
examples:
  - name: the same error again and again
    fires: true
    steps:
      - user: Upload the report.
      - {call: upload, with: {path: report.pdf}, result: "Error: permission denied", times: 21}
  - name: a job is polled
    fires: false
    steps:
      - user: Export the report.
      - {call: get_job, with: {id: 7}, result: {state: running, error: null}, times: 21}
