# 示例。“蕨账”及本文件夹中的人物、价格、数据和引语均为虚构。
# An example. The company, its people and every price, figure and quotation in this folder are fictional.

# 智能体的目标。这是唯一的必填项。
goal: 说服客户续订蕨账。

# 模型每一轮都会读这段话，请写得简短。具体事实放在 docs/ 里。
background: 蕨账是面向自由职业者和小企业的账单软件。客户的订阅即将到期，目前还没有续订。

persuader: 小林
persuadee: 客户
organisation: 蕨账

# 开场白的语言。之后智能体跟随客户使用的语言。
language: zh

# 哪些策略有效，按领域分别积累经验。
domains: [Business, Technology]

# 要请对方做的具体一步。
next_step: 续订

# 以下三句会原样展示给客户。
how_to_accept: 您可以在 https://juezhang.example/renew 确认续订。
how_to_cancel: 如需取消，请打开“设置”中的“账单”，再选择“取消订阅”。
how_to_reach_a_person: 您可以在周一至周五发邮件到 help@juezhang.example 联系人工客服。

# 智能体只能提供下列优惠。`when` 检查的是您提供的客户信息（这里是 `plan` 和 `months`），
# 而不是客户在对话中的说法。
offers:
  - id: loyalty
    text: 未来12个月，Pro版享8折优惠。
    when:
      plan: Pro
      months: {min: 12}
    limit: 1    # 对同一位客户，最多重新提供几次
    cost: 240   # 客户接受后您让出的金额
  - id: free-month
    text: 续订即赠送1个月。
    when:
      months: {max: 11}
    cost: 100
  - id: team-training
    text: 续订即赠送一次1小时的团队培训。
    when:
      plan: Team
    cost: 300
