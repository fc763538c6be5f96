"""The English and Chinese words that people put in the cells of a table."""

import re

YES = frozenset({"yes", "y", "true", "t", "1", "1.0", "success", "won", "是", "成功"})
NO = frozenset({"no", "n", "false", "f", "0", "0.0", "failure", "failed", "lost", "否", "失败"})
BLANK = frozenset({"", "-", "–", "—", "n/a", "#n/a", "na", "nan", "null", "none"})
CURRENCY = re.compile(r"(?:US|[ACR])?\$|[€£¥￥₹元]|USD|EUR|GBP|CNY|RMB|JPY|CHF|CAD|AUD|INR", re.IGNORECASE)
TOTAL = re.compile(r"(grand |sub ?)?(totals?|sum)|合计|总计|小计")
CHINESE_DATE = re.compile(r"(\d+)年(\d+)月(\d+)日")

# The roles in an exported dialogue.
PERSUADER = re.compile(
    "persuader|er|agent|assistant|ai|bot|(sales )?rep|sales(person)?|seller|operator|客服|销售"
)
PERSUADEE = re.compile("persuadee|ee|customer|user|client|prospect|lead|buyer|donor|visitor|客户|用户")
EITHER_ROLE = "human"
UNSPOKEN_ROLES = ("system", "tool")

# What a price list puts where a figure would be, so a row that has one is no header.
FREE = r"free|custom|contact (?:us|sales)|(?:price )?on request|免费"
INSTEAD_OF_FIGURE = re.compile(
    rf"{FREE}|yes|no|true|false|included|unlimited|none|n/a|[-–—]|是|否|不限", re.I
)
# The labels and the file or class names of icons. Crosses are tried first: "not included".
CROSS_ICON = re.compile(
    r"\b(?:no|not|false|cross|x ?mark|x|times|close|minus|cancel|excluded|unavailable|unchecked)\b|不|否"
)
TICK_ICON = re.compile(r"\b(?:yes|true|tick|check(?:mark|ed)?|done|included|available|supported)\b|是|支持")
