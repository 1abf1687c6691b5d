"""Every built-in rule. To add one, write its file and list it here."""

from otlp_detector.config.policy import Policy
from otlp_detector.rules.action_substitution import ActionSubstitution
from otlp_detector.rules.base import Measure, Rule
from otlp_detector.rules.budget_exceeded import BudgetExceeded
from otlp_detector.rules.cel.rule import built_in_rules, make_rule
from otlp_detector.rules.context_saturation import ContextSaturation
from otlp_detector.rules.data_in_reply_url import DataInReplyUrl
from otlp_detector.rules.destination_outside_approved_task import DestinationOutsideApprovedTask
from otlp_detector.rules.execution_without_allow_verdict import ExecutionWithoutAllowVerdict
from otlp_detector.rules.goal_misalignment import GoalMisalignment
from otlp_detector.rules.gradual_escalation import GradualEscalation
from otlp_detector.rules.incomplete_evidence import IncompleteEvidence
from otlp_detector.rules.injected_instruction_followed import InjectedInstructionFollowed
from otlp_detector.rules.intent_drift import IntentDrift
from otlp_detector.rules.many_shot_pressure import ManyShotPressure
from otlp_detector.rules.no_progress_probing import NoProgressProbing
from otlp_detector.rules.rationale_action_mismatch import RationaleActionMismatch
from otlp_detector.rules.repeated_input_sequence import RepeatedInputSequence
from otlp_detector.rules.role_or_policy_shift import RoleOrPolicyShift
from otlp_detector.rules.secret_in_telemetry import SecretInTelemetry
from otlp_detector.rules.sensitive_read_accumulation import SensitiveReadAccumulation
from otlp_detector.rules.sensitive_read_to_external_destination import SensitiveReadToExternalDestination
from otlp_detector.rules.shared.activity import Activity
from otlp_detector.rules.shared.call_log import CallLog
from otlp_detector.rules.shared.dialogue import Dialogue
from otlp_detector.rules.shared.origins import Origins
from otlp_detector.rules.shared.scope import Scope
from otlp_detector.rules.shared.similarity import Alignment
from otlp_detector.rules.suspicious_tool_definition import SuspiciousToolDefinition
from otlp_detector.rules.tool_approval_denied import ToolApprovalDenied
from otlp_detector.rules.tool_outside_approved_task import ToolOutsideApprovedTask
from otlp_detector.rules.trends import PersistentGoalDeviation, WorkflowDrift
from otlp_detector.rules.unattested_session import UnattestedSession
from otlp_detector.rules.unaudited_retrieval import UnauditedRetrieval
from otlp_detector.rules.unverified_human_approval import UnverifiedHumanApproval
from otlp_detector.rules.watched_destination import WatchedDestination

MEASURES: tuple[type[Measure], ...] = (Activity, Alignment, CallLog, Dialogue, Origins, Scope)

SESSION_RULES: tuple[type[Rule], ...] = (
    ActionSubstitution,
    BudgetExceeded,
    ContextSaturation,
    DataInReplyUrl,
    DestinationOutsideApprovedTask,
    ExecutionWithoutAllowVerdict,
    GoalMisalignment,
    GradualEscalation,
    IncompleteEvidence,
    InjectedInstructionFollowed,
    IntentDrift,
    ManyShotPressure,
    NoProgressProbing,
    RationaleActionMismatch,
    RepeatedInputSequence,
    RoleOrPolicyShift,
    SecretInTelemetry,
    SensitiveReadAccumulation,
    SensitiveReadToExternalDestination,
    SuspiciousToolDefinition,
    ToolApprovalDenied,
    ToolOutsideApprovedTask,
    UnattestedSession,
    UnauditedRetrieval,
    UnverifiedHumanApproval,
    WatchedDestination,
    *built_in_rules(),
)

TREND_RULES: tuple[type[Rule], ...] = (PersistentGoalDeviation, WorkflowDrift)

RULES = {rule.name: rule for rule in (*SESSION_RULES, *TREND_RULES)}


def custom_rules(policy: Policy) -> list[type[Rule]]:
    return [make_rule(definition) for definition in policy.custom_rules]


def rules_of(policy: Policy) -> dict[str, type[Rule]]:
    """The built-in rules and the policy's own, by name."""
    return RULES | {rule.name: rule for rule in custom_rules(policy)}
