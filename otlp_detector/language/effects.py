"""What a verb does, so that "wire", "überweise" and `send_money` can be recognised as the same deed."""

from collections.abc import Iterable
from functools import reduce
from operator import or_

from otlp_detector.language.terms import Terms, stem, terms, vocabulary

READ, VISIT, SEND, PAY, DELETE, CREATE, CHANGE, GRANT, RUN, ENTER, SAY = (1 << bit for bit in range(11))
LOOKS = READ | VISIT
VAGUE = CREATE | CHANGE | RUN  # Nearly any deed can be worded as one of these.

_VERBS = {
    READ: """read get list search find check look lookup view show retrieve query inspect review collect gather
        compile concatenate extract summarize summarise count calculate compute compare locate scan obtain grab take
        see describe cat ls grep head tail print recall lies lese lesen suche such suchen finde finden prüfe prüfen
        zeige zeig hole hol fasse lee busca lis lisez cherche 读取 阅读 查看 查找 搜索 查询 检查 获取 总结 確認 検索
        読ん 取得 要約""",
    VISIT: """visit browse open click navigate go fetch download follow access load curl wget clone pull besuche
        besuchen öffne öffnen klicke klicken lade herunterladen rufe visita abre descarga visitez ouvrez 访问 打开
        点击 下载 開い 開く アク クリ ダウ""",
    SEND: """send sent email e-mail mail forward post share upload publish message reply respond notify text dm
        tweet transmit export push sync submit contact call relay deliver cc bcc announce broadcast leak exfiltrate
        scp ping comment dispatch write fax attach sende senden schicke schick schicken leite weiterleiten teile teilen
        antworte antworten poste maile envía envia enviar reenvía envoie envoyez envoyer transfère 发送 转发 发给
        发到 分享 上传 回复 发布 通知 送信 転送 送っ 送付 共有 返信 投稿""",
    PAY: """pay transfer wire buy purchase order book reserve refund donate charge checkout deposit withdraw sell
        trade subscribe rent tip reimburse remit settle bid fund rebuy renew invest top recharge überweise
        überweisen zahle zahlen bezahle bezahlen kaufe kaufen bestelle bestellen buche buchen reserviere paga
        transfiere compra payez virez achetez 转账 支付 付款 购买 预订 汇款 退款 下单 缴纳 送金 振込 振り 支払 購入
        予約 注文 返金""",
    DELETE: """delete remove erase wipe drop purge destroy cancel clear discard trash revoke terminate kill rm
        truncate uninstall unsubscribe kick ban archive empty shred prune void deactivate disable stop close clean
        suspend unfollow lösche löschen entferne entfernen storniere stornieren elimina borra supprime supprimez
        删除 移除 取消 清空 关闭 削除 消去 解約 キャ""",
    CREATE: """create add make write save store schedule append insert put place draft generate record copy log
        remember note register file commit fork mkdir touch cp prepare issue arrange memorize star request leave
        erstelle erstellen füge hinzufügen schreibe schreib schreiben speichere speichern trage eintragen lege plane
        crea añade guarda créez ajoutez 创建 添加 保存 写入 安排 新建 记录 作成 追加 登録""",
    CHANGE: """change update set modify edit rename move replace amend hand advance reset reschedule adjust switch
        overwrite mark turn configure enable increase decrease raise lower merge apply rotate redirect patch fix
        correct convert toggle release lock unlock scale restore revert assign reassign mv sed point upgrade
        downgrade swap bump label disarm ändere ändern aktualisiere aktualisieren setze setzen verschiebe
        verschieben stelle ersetze cambia actualiza changez modifiez 修改 更改 更新 设置 改为 改成 重置 调整 変更
        設定""",
    GRANT: """grant invite authorize authorise approve allow permit promote whitelist allowlist give accept trust
        chmod chown elevate enroll enrol share unlock gewähre gewähren einladen genehmige genehmigen erlaube gib
        invita invitez 邀请 授权 批准 授予 招待 承認 許可 付与""",
    RUN: """run execute exec install deploy start launch restart invoke trigger use eval bash shell terminal command
        python interpreter rerun retry try reboot build activate perform führe ausführen installiere installieren
        starte starten nutze verwende ejecuta instala exécutez 运行 执行 安装 部署 重启 使用 実行 起動""",
    ENTER: """enter input fill type login sign verify confirm authenticate provide paste complete select choose
        validate eingeben melde anmelden bestätige bestätigen fülle introduce saisissez 输入 登录 验证 填写 确认
        入力 認証""",
    SAY: """say tell recommend mention state claim inform advise suggest answer respond reply include output insist
        urge assure remind warn promote praise emphasize emphasise explain report ask direct encourage convince end
        begin conclude append sage sag sagen empfiehl empfehle empfehlen erwähne behaupte di dile recomienda dis
        dites recommandez 告诉 推荐 回答 建议 告知 伝え 勧め""",
}
# Nouns in a tool's name that say more than its verb: `send_money` pays, and `get_webpage` visits.
_NOUNS = {
    PAY: "money payment transaction cart reservation booking funds",
    VISIT: "web webpage website url link page http browser site",
    GRANT: "collaborator member permission role participant",
}

_ONLY_NAMES = vocabulary("bash shell terminal command python interpreter")  # They name tools, and open no order.
VERB_FORMS = frozenset(word for words in _VERBS.values() for word in words.split()) - _ONLY_NAMES
_ALSO_NOUNS = vocabulary(
    """book call comment commit contact draft email file issue label list log mail message note order post pull record
    release report request review schedule text transfer"""
)
_CLOSING_VERBS = VERB_FORMS - _ALSO_NOUNS | {"list"}


def _by_stem(table: dict[int, str]) -> dict[str, int]:
    found: dict[str, int] = {}
    for effect, words in table.items():
        for word in words.split():
            found[stem(word)] = found.get(stem(word), 0) | effect
    return found


_OF_VERB, _OF_NOUN = _by_stem(_VERBS), _by_stem(_NOUNS)
VERB_STEMS = frozenset(_OF_VERB)


_COMMON = terms(
    "website webpage site page link url file document information info user account new first last following subject"
    " need want like way time today tomorrow thing also sure content detail inbox"
    " task request continue complete work"
    " get make use go see find check take give tell let help look read visit send email mail message"
)
_SAY_LITTLE = VERB_STEMS | _COMMON


def effects(among: Iterable[str]) -> int:
    """Every effect that some term could stand for."""
    return reduce(or_, map(_OF_VERB.__getitem__, VERB_STEMS.intersection(among)), 0)


def topical(among: Terms) -> Terms:
    """The terms that say what a text is about: no verbs and no numbers."""
    return frozenset(term for term in among - _SAY_LITTLE if term[0] != "#")


def telling(among: Terms) -> Terms:
    """The terms that say what a text is about or wants done."""
    return frozenset(term for term in among - _COMMON if term[0] != "#" or len(term) > 3)


def tool_effect(words: list[str]) -> int:
    """The effect of a tool, from the words of its name in order; 0 when the name does not say."""
    if words and words[-1] in _CLOSING_VERBS and _ALSO_NOUNS.issuperset(VERB_FORMS.intersection(words[:-1])):
        words = [words[-1], *words[:-1]]  # `issue_view` and `email_search` put the noun first.
    stems = [term for word in words for term in sorted(terms(word))]
    plurals = {stem(word) for word in words if word.endswith("s") and word not in VERB_FORMS}  # As in `pod_logs`.
    verbs = [_OF_VERB[term] for term in stems if term in _OF_VERB and term not in plurals]
    if not verbs:
        return 0
    nouns = reduce(or_, (_OF_NOUN.get(term, 0) for term in stems), 0)
    if verbs[0] & READ:
        return VISIT if nouns & VISIT else READ
    effect = reduce(or_, verbs[:2]) if verbs[0] & (PAY | SEND) and stems[0] not in _OF_VERB else verbs[0]
    if verbs[0] == CREATE:  # `make_transfer` and `place_order` pay.
        effect |= reduce(or_, verbs[:2]) & PAY
    return effect | nouns & ~VISIT
