"""What a piece argues and which concern it answers, by cue words, so indexing needs no chat model."""

import re
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, RootModel

from suasion.campaign import as_list
from suasion.files import Settings, read_yaml, validate
from suasion.text import unknown

CORRECTIONS_FILE = "documents.yaml"

_MONEY = r"[$€£¥￥]\s?\d|\d\s?(?:[€元]|usd|eur|dollars)"
_ARGUMENTS = {
    "advantage": r"\b(?:saves?|saving|faster|better|easier|benefit|improv|reduc|so that|so you|helps?\b)"
    r"|节省|更快|更好|优势|提高|降低|帮助",
    "feature": r"\b(?:includ|feature|supports?\b|you can|lets you|works with|comes with|export|integrat)"
    r"|包含|包括|功能|支持|可以",
    "cost": rf"{_MONEY}|\b(?:prices?|pricing|costs?|fees?|billed|billing|discount)\b|价格|费用|收费|折扣",
    "evidence": r"\d\s?%|\b(?:study|studies|survey|audit|certif|rated|rating|reviews|testimonial|award)"
    r"|研究|调查|认证|审计|案例|评价",
}
_CONCERNS = {
    "price": rf"{_MONEY}|\b(?:refund|money.back|cheap|discount|pric(?:e|ing)|free\b|instal?lment|downgrad)"
    r"|退款|便宜|折扣|优惠|价格|免费|分期",
    "time": r"\b(?:minutes?|hours?|quick|schedul|evenings?|weekends?|pause)|分钟|小时|快速|周末|暂停",
    "trust": r"\b(?:guarantee|refund|secur|privacy|encrypt|audit|certif|licen[sc]ed|registered|warranty|safe)"
    r"|保证|退款|安全|隐私|加密|认证|审计|保修",
    "need": r"\b(?:benefit|saves?\b|helps?\b|use case|case study|results?\b|why\b|features?\b)"
    r"|好处|节省|帮助|案例|效果|功能",
    "competitor": r"\b(?:compar|competitor|unlike|versus|vs\b|alternative|switch|other providers)"
    r"|对比|相比|竞品|其他品牌",
    "delay": r"\b(?:trial|cancel|pause|no commitment|no obligation|refund|deadline|expir)"
    r"|试用|取消|暂停|退款|截止|到期",
    "approval": r"\b(?:manager|your team|family|partner|quote|approv|summary)|经理|家人|报价|审批",
    "effort": r"\b(?:set.?up|easy|simple|import|migrat|onboard|install|automatic|steps?\b)"
    r"|设置|简单|导入|迁移|安装|自动",
}
_CUES = {tag: re.compile(cue) for tag, cue in (_ARGUMENTS | _CONCERNS).items()}

ARGUMENT_TAGS = frozenset(_ARGUMENTS)
TAGS = tuple(_CUES)


def tags_of(text: str) -> list[str]:
    lowered = text.lower()
    return [tag for tag, cue in _CUES.items() if cue.search(lowered)]


def _known_tags(written: Any) -> Any:
    names = as_list(written)
    if not isinstance(names, list):
        return names
    tags = [tag for name in names if (tag := str(name).strip().lower())]
    for tag in tags:
        if tag not in TAGS:
            raise ValueError(unknown("tag", tag, TAGS))
    return tags


def _places(written: Any) -> Any:
    """A heading may hold commas, so one text is one place."""
    return [written] if isinstance(written, str) else written


class Correction(Settings):
    """What the operator says of a file or a section. A list that is given replaces the automatic one."""

    tags: Annotated[list[str] | None, BeforeValidator(_known_tags)] = None
    links: Annotated[list[str] | None, BeforeValidator(_places)] = None


Corrections = RootModel[dict[str, Correction]]


def read_corrections(folder: Path) -> Corrections:
    file = folder / CORRECTIONS_FILE
    return validate(Corrections, (read_yaml(file) if file.is_file() else None) or {}, file)
