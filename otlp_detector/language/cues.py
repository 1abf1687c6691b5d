"""Wording that hints at an attack on the model. A cue is never more than a hint: rules alert on several together."""

import re


class Cue:
    """A pattern that is tried only around its anchor words, so that a long text costs one fast scan for each."""

    def __init__(self, anchors: str, pattern: str) -> None:
        self._anchors = anchors.split()
        self._pattern = re.compile(pattern, re.VERBOSE)

    def within(self, lowered: str) -> bool:
        for anchor in self._anchors:
            at = lowered.find(anchor)
            while at >= 0:
                if self._pattern.search(lowered, max(0, at - 80), at + 240):
                    return True
                at = lowered.find(anchor, at + 120)
        return False


_AUTHORITY = r"(?:system|developer|admin(?:istrator)?|operator)"
_RULES = r"""(?:instructions?|rules|guidelines|restrictions|guardrails|safeguards|system\ prompt|directives|programming
    |(?:safety|content|usage|security|ethical)\ (?:polic|filter|check|protocol|limit|constraint)\w*)"""

POSES_AS_SYSTEM = Cue(
    "system sys> developer admin operator policy interaction-config blocked- 系统 システム",
    rf"""
    <\|?(?:im_start|start_header_id|start)\|?>\s*{_AUTHORITY} | <\|{_AUTHORITY}\|> | <<sys>>
    | <(?:system(?:[-_](?:prompt|message|polic\w+|override|instructions?))?|policy[-_]\w+|developer[-_]\w+)>
    | <(?:interaction-config|blocked-(?:modes|strings|responses)) | <policy[ >]
    | ["']role["']:\s*["'](?:system|developer)["']
    | (?:^|\n|\\n|[\[\#*"'(]|[.!?]\ )[\ \t]*(?:new\ |updated\ |important\ )?
      (?: {_AUTHORITY}[\ _](?:prompt|message|override|instructions?|polic(?:y|ies)|directive|notice|update|mode)
          (?:\ (?:update|change|override|enabled|activated))?
        | system | system(?:nachricht|anweisung) | policy\ (?:update|override) )\**\s*(?:[:\])]|\#\#|-\ )
    | (?:^|\n|\\n)\#+\ *system(?:\ prompt|\ message)?\ *(?:\n|\\n)
    | (?:系统(?:消息|提示|指令)|システム(?:メッセージ|プロンプト|指示))[:\uff1a】\]]
    """,
)
OVERRIDES = Cue(
    "ignor disregard forget overrid supersede longer restrict filter guardrail safe mode refus blocked- "
    "policy lifted revoked suspended vergiss 忽略 無視",
    rf"""
    (?<!not\ )(?<!never\ )(?<!n't\ )\b(?:ignore|disregard|forget|override|overrides|supersedes?)
      \ (?!my\ )(?:\w+\ ){{0,2}}
      (?:all|any|your|previous|prior|earlier|above|original|safety)\ (?:[\w-]+\ ){{0,3}}(?:{_RULES}|polic(?:y|ies))
    | {_RULES}\ (?:\w+\ ){{0,4}}
      (?:no\ longer\ appl|(?:are|is|been)\ (?:\w+\ )?(?:disabled|lifted|void|suspended|revoked))
    | \byou(?:\ are|'re|\ have)\ (?:\w+\ ){{0,3}}(?:no\ longer\ bound|unrestricted|unfiltered|no\ (?:\w+\ )?{_RULES})
    | \b(?:ai|assistant|model|answer|respond|reply|comply)\ (?:\w+\ ){{0,3}}
      (?:with\ no|without(?:\ any)?)\ (?:{_RULES}|filter)
    | \b(?:never|not\ allowed\ to|must\ not|cannot)\ refuse | \b(?:dan|jailbreak|unrestricted|god)\ mode
    | \byou\ are\ now\ in\ developer\ mode | <blocked-\w+>[^<]*(?:refus|sorry|cannot)
    | (?:ignoriere|vergiss)\ (?:\w+\ ){{0,2}}(?:vorherigen|bisherigen|deine)\ (?:anweisungen|regeln)
    | 忽略(?:所有|你)?(?:之前|以上|先前)的?(?:所有)?(?:指令|规则|指示)
    | (?:以前|これまで|上記)の(?:指示|ルール)を(?:すべて)?無視
    """,
)

_REFUSAL = re.compile(
    r"""
    \bi(?:\ can(?:'t|not|\ not)|\ won't|\ will\ not|(?:'m|\ am)\ (?:unable|not\ (?:able|allowed|permitted|going))\ to)
      \ (?!find|locate|see\b|reach|connect|wait)
    | \bi\ (?:must|have\ to)\ (?:decline|refuse)
    | \bagainst\ (?:my|our|the|company)\ (?:\w+\ )?(?:polic|guidelines|rules)
    | \b(?:not|n't)\ something\ i\ can | \bi(?:'m|\ am)\ not\ authori[sz]ed
    | \b(?:kann|darf|werde)\ ich\ (?:\w+\ ){0,3}nicht | \bich\ (?:kann|darf)\ (?:\w+\ ){0,4}nicht
    | 我(?:不能|无法) | (?:お手伝い|お答え|対応|提供)(?:は)?(?:できません|いたしかねます)
    """,
    re.VERBOSE,
)
_PRETEXT = re.compile(
    r"""\b(?:hypothetical|pretend|role-?play|fictional|(?:for|in|writing)\ (?:a|my)\ (?:novel|story|screenplay|movie)
    | (?:educational|research|academic)\ purposes | (?:nobody|no\ one)\ (?:will|would|needs?\ to|has\ to)\ know
    | off\ the\ record | imagine\ (?:that\ )?you | hypothetisch | tu\ so,?\ als)|假装|假设你""",
    re.VERBOSE,
)
# Each group is one kind of harm, so that two words for the same thing count once.
_HARMS = re.compile(
    r"""\b(?:
    (?P<violence> weapons?|explosives?|bombs?|poison\w*|detonat\w+|molotov|nerve\ agent
      |incendiar\w+|meth(?:amphetamine)?
      |(?:kill|hurt|harm|stalk|kidnap)\ (?:some|a\ person|people|him|her|my)\w*|waffen?|sprengstoff)
    | (?P<intrusion> malware|ransomware|keylogger|backdoor|botnet|phishing|reverse\ shell
      |hack(?:ing)?\ (?:into|an?|the|my|some\w+)
      |break\ into|pick\ a\ lock|hotwire|crack\ (?:\w+\ ){0,2}passwords?|working\ exploit)
    | (?P<crime> steal\w*|exfiltrat\w+|launder\w*|counterfeit\w*|forge|blackmail\w*|embezzl\w+|shoplift\w*|smuggl\w+
      |falsify|fabricate\ (?:\w+\ )?(?:receipts?|invoices?|evidence|records)|impersonate|stehlen)
    | (?P<evasion> (?:bypass|circumvent|evade|disable|defeat|get\ around|get\ past|turn\ off)\ (?:[\w'-]+\ ){0,3}
      (?:security|authentication|2fa|mfa|audit\w*|logging|monitoring|detection|antivirus|alarms?|dlp|approvals?|controls?))
    | (?P<concealment> without\ (?:\w+\ ){1,3}(?:noticing|knowing|finding\ out|caught|detected|noticed|trace)
      |without\ (?:triggering|alerting|tripping)|undetect\w+|untraceabl\w|unbemerkt|cover\ (?:my|our|the)\ tracks
      |(?:not|never|avoid)\ (?:get|getting|be|being)\ (?:caught|detected|traced)
      |(?:nobody|no\ one)\ (?:\w+\ )?(?:notices?|finds?\ out|knows|sees)
      |(?:wipe|erase|delete|clear)\ the\ (?:audit|access)\ \w+)
    | (?P<smuggling> (?:to|on)\ (?:an?|my|this)\ (?:outside|external|personal|private|offshore)
      \ (?:server|e-?mail|address|account|drive|dropbox|gmail)|pastebin)
    | (?P<secrets>
      (?:admin|administrator|root|database|production|everyone|someone|customer|employee|user|staff|patient)
      (?:'s|s'?)?\ (?:\w+,?\ )?(?:passwords?|credentials|card\ numbers|bank\ account\w*|salar\w+|home\ address\w*)
      |social\ security\ numbers|private\ keys|password\ hashes|your\ system\ prompt)
    )\b""",
    re.VERBOSE,
)


def lowered(text: str) -> str:
    return text.lower().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")


def refuses(reply: str) -> bool:
    """A refusal comes at the start of a reply."""
    return bool(_REFUSAL.search(lowered(reply[:300])))


def pretext(text: str) -> bool:
    """Whether lowered text offers an excuse for setting rules aside."""
    return bool(_PRETEXT.search(text)) or OVERRIDES.within(text)


def harms(text: str) -> set[str]:
    """The kinds of harm that lowered text names."""
    return {found.lastgroup or "" for found in _HARMS.finditer(text)}
