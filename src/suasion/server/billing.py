"""Reading a billing system's CSV export."""

from dataclasses import dataclass, field
from datetime import timedelta

from suasion.errors import InputError
from suasion.files import keyword
from suasion.server.bodies import MAX_VALUE
from suasion.store.billing import Entry, Kind
from suasion.tables import Row, is_yes_no, parse_records, parse_yes_no

MAX_ROWS = 100_000

_COLUMNS = {
    "customer_id": ("customer", "user id", "account id", "client id", "客户编号", "客户id", "用户id"),
    "success": (
        *("outcome", "status", "payment status", "invoice status", "state", "result"),
        *("renewed", "converted", "paid", "状态", "结果"),
    ),
    "value": ("amount", "amount paid", "total", "revenue", "price", "金额"),
    "date": (
        *("paid at", "paid on", "payment date", "invoice date", "renewal date", "created", "created at"),
        *("created date", "timestamp", "time", "日期", "时间"),
    ),
    "reference": (
        *("invoice", "invoice id", "invoice number", "invoice no", "invoice no."),
        *("transaction id", "payment id", "order id", "id"),
    ),
}
_STATUSES: dict[Kind | None, tuple[str, ...]] = {
    "paid": ("paid", "succeeded", "successful", "complete", "completed", "renewed", "active", "已支付"),
    "no": ("cancelled", "canceled", "churned", "expired", "已取消"),
    "failed": ("failed", "declined", "unpaid", "void", "uncollectible", "past due", "失败"),
    "refund": ("refund", "refunded", "reversed", "chargeback", "退款", "已退款"),
    None: ("pending", "open", "draft", "processing", "待支付"),
}
_KINDS = {word: kind for kind, words in _STATUSES.items() for word in words}


@dataclass
class Statement:
    columns: list[str] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)
    pending: list[int] = field(default_factory=list)
    repeated: list[int] = field(default_factory=list)


def read_statement(body: bytes) -> Statement:
    """All the rows, or an error that names the first bad one."""
    try:
        text = body.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise InputError("the file is not UTF-8 text; save it again as CSV UTF-8") from error
    if max(text.count("\n"), text.count("\r")) > MAX_ROWS + 100:
        raise InputError(f"the file has over {MAX_ROWS:,} rows; send it in parts")
    rows = parse_records(text, "the file", _COLUMNS, required=["customer_id"])
    if rows and not rows[0].cells.keys() & {"success", "value"}:
        raise InputError("the file has neither a 'success' nor a 'value' column; add one to its header row")
    statement, seen = Statement(columns=list(rows[0].cells) if rows else []), set()
    for row in rows:
        # A row that lacks nothing may be a customer named Total. If not, it is reported as unmatched.
        if row.is_total and not all(row.cells.get(column, True) for column in ("customer_id", "success")):
            continue
        if (entry := _entry(row)) is None:
            statement.pending.append(row.line)
        elif (same := (*entry[1:], row.text("reference"))) in seen:
            statement.repeated.append(row.line)
        else:
            seen.add(same)
            statement.entries.append(entry)
    return statement


def _entry(row: Row) -> Entry | None:
    """None for a payment that is still to be made."""
    if not row.text("customer_id"):
        raise row.error("the customer id is empty; fill it in, or remove the row")
    kind, amount, first = _kind(row), row.amount("value"), row.date("date")
    if amount is not None and abs(amount) > MAX_VALUE:
        raise row.error("the value is too large to be an amount; correct it")
    if first is not None and not 1970 <= first.year < 3000:
        raise row.error(f"the year {first.year} cannot be right; write the date like 2025-01-31")
    if kind is None:
        return None
    if kind == "paid" and amount is not None and amount < 0:
        kind = "refund"
    # A spreadsheet writes a bare date as midnight.
    whole_day = first is not None and (first.hour, first.minute, first.second) == (0, 0, 0)
    last = first + timedelta(days=1, microseconds=-1) if first and whole_day else first
    return Entry(row.line, row.id("customer_id"), kind, amount and abs(amount), first, last)


def _kind(row: Row) -> Kind | None:
    if "success" not in row.cells:
        if row.amount("value") is None:
            raise row.error("the value is empty, and no 'success' column says what happened; fill it in")
        return "paid"
    status = row.text("success")
    if keyword(status) in _KINDS:
        return _KINDS[keyword(status)]
    if not is_yes_no(status):
        raise row.error(
            f"the status {status[:60]!r} is not known; write yes, no, paid, failed, refunded or pending"
        )
    return "paid" if parse_yes_no(status) else "no"
