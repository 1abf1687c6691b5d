"""What fifty custom rules cost `serve`."""

from benchmarks.rig import show
from benchmarks.service import measure
from benchmarks.workloads import sessions

# Half of these must look at the workload's own calls, and three in ten at every call.
FORMS = [
    {"when": 'call.tool == "kubectl" && call.arguments.command.matches("delete .*-n prod{n}")'},
    {"when": 'call.tool == "drop_table_{n}"'},
    {"when": 'call.tool.startsWith("admin{n}_") && agent.name != "operator"'},
    {"sequence": ['call.tool == "web_fetch"', 'call.tool == "issue_refund" && call.arguments.amount > 50{n}']},
    {"sequence": [{"when": 'call.tool == "login{n}" && call.failed', "times": 5}]},
    {"when": 'call.tool == "read_file" && call.arguments.path.matches("^secret/{n}/.*[.]pem")'},
    {"sequence": ['call.tool == "read_file"', 'call.tool == "send_email" && call.arguments.to == "x{n}@y.example"']},
    {"when": 'call.destinations.exists(d, d.endsWith(".bad{n}.example"))'},
    {"when": 'call.commands.exists(c, c.program == "tool{n}" && "--force" in c.args)'},
    {"when": '"delete" in call.effects && resource["deployment.environment.name"] == "prod{n}"'},
]


def numbered(value, number):
    if isinstance(value, dict):
        return {key: numbered(item, number) for key, item in value.items()}
    if isinstance(value, list):
        return [numbered(item, number) for item in value]
    return value.format(n=number) if isinstance(value, str) else value


RULES = [{"name": f"rule_{number}", **numbered(FORMS[number % len(FORMS)], number)} for number in range(50)]


def custom_rules():
    """The least of three runs of each, taken in turn, as the machine's speed varies."""
    spans = sessions(2000)
    runs = [(measure(spans)[0], measure(spans, custom_rules=RULES)[0]) for _ in range(3)]
    bare, ruled = map(min, zip(*runs, strict=True))
    show("fifty custom rules", f"{1 - bare / ruled:.1%} of throughput ({bare:.2f} and {ruled:.2f} CPU-seconds)")
