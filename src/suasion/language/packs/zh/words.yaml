# Model-written; no native speaker has checked it.
assent: [办, 需要,
  好, 的, 是, 对, 對, 行, 可以, 嗯, 啊, 呀, 吧, 了, 啦, 哦, 吗, 嗎, 那, 就, 我, 您, 你, 要, 想, 愿意, 願意, 接受, 同意, 选, 選, 择, 擇,
  用, 领, 領, 取, 这, 這, 那个, 個, 个, 项, 項, 优惠, 優惠, 活动, 方案, 请, 請, 给, 給, 帮, 幫, 为, 麻烦, 麻煩, 谢谢, 謝謝, 当然, 當然, 没问题, 沒問題,
  成交, 现在, 办理, ok]
discount: [折, 打折, 折扣]
mild: [ok, 好, 好的, 好吧, 行, 嗯]
gift: [免费, 送, 半价, 暂停, 退款]
first: [第一, 前者]
second: [第二, 后者]
agent: [客服, 助手, 说服者, 回复, 回答]
customer: [客户, 顾客, 用户, 对方, 被说服者, 客戶, 顧客, 用戶]
notes: [策略, 信念, 欲望, 思考, 分析, 翻译]
remark: [注]
about_reply: [策略, 回复]
narration: [说, 道, 回答, 解释]
not_narrated: [我, 您, 你]
honorifics: [先生, 女士]
addressing: [你, 您, 我]
yes_or_no: [是的, 可以, 不, 不会, 不能]
first_person: [我]
first_person_plural: [我们, 我們]
price_questions: [多少钱, 多少钱？, 这个要多少钱？, 怎么收费？, 价格是多少？]
