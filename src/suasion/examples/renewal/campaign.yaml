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
    limit: 1    # how often it may be made anew to one customer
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

# The same word-for-word texts, for a customer who writes in another language. Model-written.
translations:
  zh:
    next_step: 为订阅续费
    how_to_accept: 您可以在 https://tallyfern.example/renew 确认续费。
    how_to_cancel: 如需取消，请打开“设置”，进入“账单”，选择“取消订阅”。
    how_to_reach_a_person: 周一至周五，您可以通过 help@tallyfern.example 联系客服团队。
    loyalty: Pro 套餐未来 12 个月享 8 折优惠。
    free-month: 续费即送 1 个月。
    team-training: 续费即送 1 小时团队培训通话。
  es:
    next_step: renovar la suscripción
    how_to_accept: Puede confirmar su renovación en https://tallyfern.example/renew.
    how_to_cancel: Para cancelar, abra Configuración, luego Facturación, y elija Cancelar suscripción.
    how_to_reach_a_person: Puede escribir a nuestro equipo de soporte a help@tallyfern.example, de lunes a viernes.
    loyalty: Un 20% de descuento en el plan Pro durante los próximos 12 meses.
    free-month: Un mes gratis al renovar.
    team-training: Una llamada de capacitación gratuita de una hora para su equipo al renovar.
  de:
    next_step: das Abo verlängern
    how_to_accept: Sie können Ihre Verlängerung unter https://tallyfern.example/renew bestätigen.
    how_to_cancel: Um zu kündigen, öffnen Sie „Einstellungen“, dann „Abrechnung“, und wählen Sie „Abo kündigen“.
    how_to_reach_a_person: Unser Support-Team erreichen Sie montags bis freitags unter help@tallyfern.example.
    loyalty: 20 % Rabatt auf den Pro-Tarif für die nächsten 12 Monate.
    free-month: Ein Monat gratis, wenn Sie verlängern.
    team-training: Ein kostenloses einstündiges Schulungsgespräch für Ihr Team, wenn Sie verlängern.
  fr:
    next_step: renouveler l'abonnement
    how_to_accept: Vous pouvez confirmer votre renouvellement sur https://tallyfern.example/renew.
    how_to_cancel: Pour résilier, ouvrez Paramètres, puis Facturation, et choisissez Résilier l'abonnement.
    how_to_reach_a_person: Vous pouvez joindre notre équipe d'assistance à l'adresse help@tallyfern.example, du lundi au vendredi.
    loyalty: 20 % de réduction sur la formule Pro pendant les 12 prochains mois.
    free-month: Un mois offert si vous renouvelez.
    team-training: Une heure de formation par téléphone offerte à votre équipe si vous renouvelez.
  pt:
    next_step: renovar a assinatura
    how_to_accept: Pode confirmar a renovação em https://tallyfern.example/renew.
    how_to_cancel: Para cancelar, abra Configurações, depois Faturas, e escolha Cancelar assinatura.
    how_to_reach_a_person: Pode falar com o nosso suporte pelo e-mail help@tallyfern.example, de segunda a sexta-feira.
    loyalty: 20% de desconto no plano Pro durante os próximos 12 meses.
    free-month: Um mês grátis ao renovar.
    team-training: Uma chamada gratuita de capacitação, de uma hora, para os seus colaboradores, ao renovar.
  ja:
    next_step: サブスクリプションを更新する
    how_to_accept: https://tallyfern.example/renew から更新を確定していただけます。
    how_to_cancel: 解約するには、「設定」から「請求」を開き、「サブスクリプションを解約」を選択してください。
    how_to_reach_a_person: サポート担当へは help@tallyfern.example までご連絡ください。月曜日から金曜日まで対応しております。
    loyalty: 今後12か月間、Proプランが20%割引になります。
    free-month: 更新していただくと、1か月分が無料になります。
    team-training: 更新していただくと、チーム向けの1時間の通話研修を無料で受けられます。
  it:
    next_step: rinnovare l'abbonamento
    how_to_accept: Può confermare il rinnovo su https://tallyfern.example/renew.
    how_to_cancel: Per disdire, apra Impostazioni, poi Fatturazione, e scelga Disdici abbonamento.
    how_to_reach_a_person: Può contattare la nostra assistenza all'indirizzo help@tallyfern.example, dal lunedì al venerdì.
    loyalty: 20% di sconto sul piano Pro per i prossimi 12 mesi.
    free-month: Un mese gratis con il rinnovo.
    team-training: Una chiamata di formazione gratuita di un'ora per il suo team con il rinnovo.
