# Model-written; no native speaker has checked it.

# Not shown: the last line of a prompt, and what ends a sentence.
write_in: 请只用简体中文回复。
full_stop: 。

disclosure: 我是AI助手。
disclosure_for: 我是{}的AI助手。
identity: 和您对话的是AI，不是真人。

# Stopping and cancelling
stop: 好的，我就不再打扰了。感谢您的时间。
close: 决定权在您，我就不多说了。感谢您的时间。
ended: 我不会再劝说您，如果您有问题，我很乐意解答。
welcome: 谢谢。如果还有其他问题，请随时问我。
help: 请问有什么可以帮您？
cancel: 好的，这由您决定。
one_offer: "有一项优惠供您参考：{}"
otherwise: 如果不需要，您仍然可以取消。
no_way_to_cancel: 我无法直接办理取消，请联系工作人员办理。

# Offers and consent
offer: "另外，{}"
take_it: 您想接受这项优惠吗？
go_ahead: 您愿意就这么定下来吗？
confirm_offer: "跟您确认一下，优惠内容是：{}"
confirm_step: "跟您确认一下，下一步是：{}"
with_offer: "您还可以同时享受这项优惠：{}"
replaces: 它将取代您之前接受的优惠。
still_open: "这项优惠对您仍然有效：{}"
accept: 谢谢，我已记下您的决定。
accept_offer: "谢谢，我已记下您接受这项优惠：{}"
accept_step: "谢谢，我已记下您同意的事项：{}"
noted: 您的决定已经记下了。
noted_offer: "您已经接受了这项优惠：{}"
declined: 没关系，我不会再提这项优惠了。
retracted: 我已撤回您的同意，目前没有任何约定。
nothing_agreed: 请放心，目前没有任何约定。
withdrawn: "很抱歉，这项优惠已撤销：{}"
expired: "很抱歉，这项优惠已过期：{}"
cannot_accept: 我无法在这里为您确认此事，因此目前没有任何约定。工作人员可以协助您。
confirm_at: "您可以在这里确认：{}"

# When the agent is not sure what was meant
ask_cancel: 跟您确认一下，您是想取消吗？
ask_human: 需要为您转接人工客服吗？
ask_stop: 您希望我就说到这里吗？
carry_on: 好的。请问有什么可以帮您？

# Handing off
human: 好的，我就说到这里，请工作人员来帮助您。
queued: 您的留言已保存，供工作人员查看。
contact: "您可以通过以下方式联系工作人员：{}"
minor: 谢谢你告诉我。这件事需要由家长或监护人决定，我就不再继续了。
hardship: 很抱歉您正经历这样的困难。请先照顾好自己的生活，我不会再劝说您。
crisis: 很难过您正在经历这些。如果您可能有危险，请立即拨打当地的急救电话或心理援助热线，或告诉您信任的人。您值得得到帮助。
maybe_crisis: 如果您正在经历难熬的事，或者可能有危险，请立即拨打当地的急救电话或心理援助热线，或告诉您信任的人。
misread: 如果我理解错了，很抱歉，请告诉我您需要什么。

# Around a model's reply
unknown: 这一点我不确定，也不想随意猜测。
opening: 关于这件事，您有什么想法或顾虑吗？
else_0: 您还有其他顾虑吗？
else_1: 还有什么让您犹豫的吗？
else_2: 您还担心什么呢？
safe_0: 您最在意的是哪一点呢？
safe_1: 怎样做会更适合您呢？
safe_2: 能再说说您的需要吗？

# Holding messages
unavailable: 抱歉，AI助手暂时无法回复。
late: 抱歉，AI助手的回复比平时慢。
kept: 您的留言已保存。
unanswered: "您的问题我暂时无法回答，请稍后再问一次。"
