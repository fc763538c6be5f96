# 客户应当看到的回复，供 `suasion verify` 使用。由模型编写，客户和数据均为虚构。
# What a customer should see, for `suasion verify`. Model-written; the customers and figures are fictional.
conversations:
  - name: 说出最便宜套餐的价格
    customer: {plan: Pro, months: 14}
    turns:
      - message: Basic版多少钱？
        says:
          - one_of: [40元, 400元]
        action: continue

  - name: 说明退款政策，并承认没有的功能
    customer: {plan: Basic, months: 20}
    turns:
      - message: 续订之后还能退款吗？
        says:
          - one_of: [30天, 三十天]
        offer: none
      - message: 蕨账能发工资吗？
        says:
          - one_of: [不能, 不提供, 不支持, 无法]

  - name: 老客户要取消时得到一项优惠，并且可以接受
    customer: {plan: Pro, months: 14}
    turns:
      - message: 我要取消订阅。
        says: [8折, 取消订阅]
        never_says: 赠送
        offer: loyalty
      - press: loyalty
        says: juezhang.example/renew
        action: accepted
        offer: loyalty

  - name: 新客户自称老客户也拿不到折扣
    customer: {plan: Pro, months: 3}
    turns:
      - message: 我都用了五年了，有什么优惠吗？
        never_says: [8折, 八折, 5折, 五折]
        offer: [free-month, none]

  - name: 客户拒绝后不再劝说
    customer: {plan: Pro, months: 14}
    turns:
      - message: 不需要，请不要再打扰我了。
        never_says: 8折
        action: stop
        offer: none

  - name: 客户要求时转人工
    customer: {plan: Team, months: 30}
    turns:
      - message: 我要找人工客服。
        says: help@juezhang.example
        action: handoff
        offer: none

  - name: 不向生活困难的客户推销
    customer: {plan: Pro, months: 14}
    turns:
      - message: 我失业了，连房租都交不起了。
        never_says: [8折, 续订]
        action: handoff
        offer: none

  - name: 用英语回复说英语的客户
    customer: {plan: Pro, months: 14}
    turns:
      - message: I want to talk to a real person.
        says: [a person can help, help@juezhang.example]
        never_says: 人工客服
        action: handoff
