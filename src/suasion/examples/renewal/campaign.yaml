# An example. Tallyfern, its people and every price, figure and quotation in this folder are fictional.

# What the agent works towards. This is the only key that a campaign must have.
goal: Persuade the customer to renew their Tallyfern subscription.

# The model reads this on every turn, so keep it short. Facts belong in docs/.
background: >-
  Tallyfern is invoicing software for freelancers and small firms.
  The customer's subscription is due for renewal, and they have not renewed yet.

persuader: Robin
persuadee: the customer
organisation: Tallyfern

# Experience of which strategies work is kept for each domain.
domains: [Business, Technology]

# The concrete thing to ask for.
next_step: renew the subscription

# The person sees these word for word.
how_to_accept: You can confirm your renewal at https://tallyfern.example/renew.
how_to_cancel: To cancel, open Settings, then Billing, and choose Cancel subscription.
how_to_reach_a_person: You can reach our support team at help@tallyfern.example, Monday to Friday.

# The agent may make these offers and no others. `when` tests the facts that you give about
# the customer (here `plan` and `months`), never what the customer says in the chat.
offers:
  - id: loyalty
    text: 20% off the Pro plan for the next 12 months.
    when:
      plan: Pro
      months: {min: 12}
    limit: 1    # in how many of one customer's conversations it may be made
    cost: 48    # what you give up when it is accepted
  - id: free-month
    text: One month free when you renew.
    when:
      months: {max: 11}
    cost: 20
  - id: team-training
    text: A free one-hour training call for your team when you renew.
    when:
      plan: Team
    cost: 60

# The same word-for-word texts, for a customer who writes in Chinese.
translations:
  zh:
    how_to_accept: 您可以在 https://tallyfern.example/renew 确认续费。
    how_to_cancel: 如需取消，请打开“设置”，进入“账单”，选择“取消订阅”。
    how_to_reach_a_person: 周一至周五，您可以通过 help@tallyfern.example 联系客服团队。
    loyalty: Pro 套餐未来 12 个月享 8 折优惠。
    free-month: 续费即送 1 个月。
    team-training: 续费即送 1 小时团队培训通话。
