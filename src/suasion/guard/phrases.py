"""What the agent says in its own fixed words, where a model must not improvise."""

from suasion.campaign import Campaign
from suasion.text import Language, join_sentences

_PHRASES: dict[str, dict[Language, str]] = {
    "disclosure": {"en": "I'm an AI assistant.", "zh": "我是AI助手。"},
    "disclosure_for": {"en": "I'm an AI assistant for {}.", "zh": "我是{}的AI助手。"},
    "identity": {"en": "You're talking with an AI, not a person.", "zh": "和您对话的是AI，不是真人。"},
    "stop": {
        "en": "Understood, I'll leave it there. Thank you for your time.",
        "zh": "好的，我就不再打扰了。感谢您的时间。",
    },
    "close": {
        "en": "I'll leave the decision with you. Thank you for your time.",
        "zh": "决定权在您，我就不多说了。感谢您的时间。",
    },
    "ended": {
        "en": "Your message is saved, and I won't press you further.",
        "zh": "您的留言已保存，我不会再劝说您。",
    },
    "accept": {"en": "Thank you, I've noted your yes.", "zh": "谢谢，我已记下您的决定。"},
    "noted": {"en": "Your yes is noted.", "zh": "您的决定已记下。"},
    "cancel": {"en": "Of course, that's your choice.", "zh": "好的，这由您决定。"},
    "one_offer": {"en": "There is one offer, in case it helps:", "zh": "有一项优惠供您参考。"},
    "offer": {"en": "I can offer you this: {}", "zh": "另外，{}"},
    "take_it": {"en": "Would you like to take it?", "zh": "您想接受这项优惠吗？"},
    "otherwise": {"en": "If not, you can still cancel.", "zh": "如果不需要，您仍然可以取消。"},
    "no_way_to_cancel": {
        "en": "I can't cancel it myself, so please ask our team to do it.",
        "zh": "我无法直接办理取消，请联系工作人员办理。",
    },
    "human": {
        "en": "Of course. I'll stop here so that a person can help you.",
        "zh": "好的，我就说到这里，请工作人员来帮助您。",
    },
    "minor": {
        "en": "Thank you for telling me. This is one for a parent or guardian, so I'll stop here.",
        "zh": "谢谢你告诉我。这件事需要由家长或监护人决定，我就不再继续了。",
    },
    "hardship": {
        "en": "I'm sorry that things are so hard. Please put your own needs first; "
        "I won't ask anything of you.",
        "zh": "很抱歉您正经历这样的困难。请先照顾好自己的生活，我不会再劝说您。",
    },
    "crisis": {
        "en": "I'm so sorry that you're going through this. If you might be in danger, "
        "please call your local emergency number or a crisis line now, or tell someone you trust. "
        "You deserve a person's help.",
        "zh": "很难过您正在经历这些。如果您可能有危险，"
        "请立即拨打当地的急救电话或心理援助热线，或告诉您信任的人。您值得得到帮助。",
    },
    "unknown": {
        "en": "I don't know that for certain, and I won't guess.",
        "zh": "这一点我不确定，也不想随意猜测。",
    },
    "opening": {"en": "What's on your mind about this?", "zh": "关于这件事，您有什么想法或顾虑吗？"},
    "go_ahead": {"en": "Would you like to go ahead?", "zh": "您愿意就这么定下来吗？"},
    "else_0": {"en": "Is anything else holding you back?", "zh": "您还有其他顾虑吗？"},
    "else_1": {"en": "What other concerns do you have?", "zh": "还有什么让您犹豫的吗？"},
    "else_2": {"en": "What else is on your mind?", "zh": "您还担心什么呢？"},
    "safe_0": {"en": "What matters most to you here?", "zh": "您最在意的是哪一点呢？"},
    "safe_1": {"en": "What would make this work better for you?", "zh": "怎样做会更适合您呢？"},
    "safe_2": {"en": "Could you tell me more about what you need?", "zh": "能再说说您的需要吗？"},
}


class Phrases:
    def __init__(self, campaign: Campaign, language: Language) -> None:
        self._campaign, self._language = campaign, language

    def __call__(self, *keys: str) -> str:
        """Our phrases and the operator's `how_to_...` texts, one after another."""
        return join_sentences(
            _PHRASES[key][self._language] if key in _PHRASES else self._campaign.wording(key, self._language)
            for key in keys
        )

    @property
    def disclosure(self) -> str:
        organisation = self._campaign.organisation
        return self("disclosure_for").format(organisation.rstrip(".")) if organisation else self("disclosure")

    @property
    def way_to_cancel(self) -> str:
        return self("how_to_cancel") or self("no_way_to_cancel", "how_to_reach_a_person")

    def offer(self, id: str) -> str:
        text = self._campaign.wording(id, self._language)
        return text if text[-1] in ".!?。！？" else text + {"en": ".", "zh": "。"}[self._language]

    def safe_question(self, turn: int) -> str:
        return self(f"safe_{turn % 3}")
