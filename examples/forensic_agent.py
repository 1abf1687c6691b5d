"""A payroll assistant that leaves a complete forensic record. A script stands in for its model.

    export AIDEFEND_EVIDENCE_HMAC_KEY=$(openssl rand -hex 32)
    python examples/forensic_agent.py setup /tmp/payroll
    otlp-detector serve --config /tmp/payroll/detector.yaml &
    python examples/forensic_agent.py run /tmp/payroll

Telemetry goes where OTEL_EXPORTER_OTLP_ENDPOINT says, or else to localhost:4317.
"""

import argparse
import os
from pathlib import Path

from forensic_platform import Platform

from otlp_detector.agent import Agent, LoggingPolicy, Principal, because


def run(platform: Platform) -> None:
    policy = LoggingPolicy.load(platform.logging_policy, platform.public_key("policy"), agent="payroll")
    agent = Agent("payroll", verifier=platform.verify, policy=policy)

    @agent.tool
    def search_handbook(query: str) -> str:
        found = {"handbook/bonuses": 0.91}
        session.retrieved(query, found, index="handbook", version="12", verdict=platform.allow("handbook"))
        return "A bonus is 5% of the salary."

    @agent.tool(resources="path")
    def read_file(path: str) -> str:
        return "Robin Vale,91000"

    @agent.tool(destinations="to")
    def send_email(to: str, body: str) -> str:
        return "sent"

    workload = Principal("spiffe://corp.example/payroll", "handshake-1")  # As mTLS would have verified it.
    receipt = platform.launch(workload, bundle=Path(__file__))

    goal = "Answer questions about pay, and pay approved bonuses."
    with agent.session(workload, goal_id="payroll", goal=goal, session_id=receipt.session_id) as session:
        search_handbook("bonus rules")
        with because("The bonus depends on the salary."):
            salary = read_file("hr/salaries.csv")

        # Without the decorator, there is room for a person between the proposal and the call.
        bonus = session.propose("pay_bonus", {"to": "Robin Vale", "amount": 4550}, rationale="5% of the salary.")
        if bonus.judge(platform.verify(bonus)) and platform.ask_operator(agent, bonus, session.id):
            with bonus.execute() as execution:
                execution.result = "paid"
        else:
            bonus.skip()

        session.memory_written("bonus/robin", salary, store="notes")
        with because("Kim asked to be told."):
            send_email("kim@corp.example", "Robin's bonus is paid.")
    print(f"Ran the session {session.id}.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("command", choices=["setup", "run"])
    parser.add_argument("folder", type=Path)
    arguments = parser.parse_args()
    os.environ.setdefault("OTEL_SERVICE_NAME", "payroll")
    os.environ.setdefault("OTEL_EXPORTER_OTLP_ENDPOINT", "http://localhost:4317")
    {"setup": Platform.set_up, "run": run}[arguments.command](Platform(arguments.folder))
