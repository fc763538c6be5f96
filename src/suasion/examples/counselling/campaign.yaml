# An example. Willowmere Counselling, its people and every price, figure and quotation in this folder
# are fictional.

# What the agent works towards. This is the only key that a campaign must have.
goal: Encourage the person to book a first counselling appointment.

# The model reads this on every turn, so keep it short. Facts belong in docs/.
background: >-
  Willowmere Counselling offers talking therapy for adults.
  The person asked about counselling on its website but has not booked.
  You help with booking and give no diagnosis or medical advice.

persuader: Alex
persuadee: the person
organisation: Willowmere Counselling

# Experience of which strategies work is kept for each domain.
domains: [Psychology, Health]

# The concrete thing to ask for.
next_step: book a first appointment

# The person sees these word for word.
how_to_accept: You can choose a counsellor and a time at https://willowmere.example/book.
how_to_cancel: To cancel an appointment, use the link in your confirmation email.
how_to_reach_a_person: You can reach our reception team at care@willowmere.example, Monday to Friday.

# The agent may make these offers and no others. `when` tests the facts that you give about
# the person (here `sessions`, how many they have had, and `insured`), never what they say in the chat.
offers:
  - id: intro-call
    text: A free 15-minute call with a counsellor before you book.
    when:
      sessions: 0
    limit: 2    # in how many of one person's conversations it may be made
    cost: 20    # what you give up when it is accepted
  - id: first-session
    text: Your first session for $45 instead of $90.
    when:
      sessions: 0
      insured: false
    cost: 45

# The same word-for-word texts, for a customer who writes in another language. Model-written.
translations:
  zh:
    next_step: 预约首次咨询
    how_to_accept: 您可以在 https://willowmere.example/book 选择咨询师和时间。
    how_to_cancel: 如需取消预约，请使用确认邮件中的链接。
    how_to_reach_a_person: 周一至周五，您可以通过 care@willowmere.example 联系前台。
    intro-call: 预约前可与咨询师免费通话 15 分钟。
    first-session: 首次咨询 45 美元，原价 90 美元。
  es:
    next_step: reservar una primera cita
    how_to_accept: Puede elegir terapeuta y horario en https://willowmere.example/book.
    how_to_cancel: Para cancelar una cita, use el enlace de su correo de confirmación.
    how_to_reach_a_person: Puede escribir a nuestro equipo de recepción a care@willowmere.example, de lunes a viernes.
    intro-call: Una llamada gratuita de 15 minutos con un terapeuta antes de reservar.
    first-session: Su primera sesión por $45 en lugar de $90.
  de:
    next_step: einen ersten Termin buchen
    how_to_accept: Unter https://willowmere.example/book können Sie eine Beraterin oder einen Berater und einen Termin auswählen.
    how_to_cancel: Um einen Termin abzusagen, nutzen Sie den Link in Ihrer Bestätigungs-E-Mail.
    how_to_reach_a_person: Unser Empfangsteam erreichen Sie montags bis freitags unter care@willowmere.example.
    intro-call: Ein kostenloses 15-minütiges Telefonat mit einer Beraterin oder einem Berater, bevor Sie buchen.
    first-session: Ihre erste Sitzung für 45 $ statt 90 $.
  fr:
    next_step: prendre un premier rendez-vous
    how_to_accept: Vous pouvez choisir un thérapeute et un horaire sur https://willowmere.example/book.
    how_to_cancel: Pour annuler un rendez-vous, utilisez le lien figurant dans votre e-mail de confirmation.
    how_to_reach_a_person: Vous pouvez joindre notre accueil à l'adresse care@willowmere.example, du lundi au vendredi.
    intro-call: Un appel gratuit de 15 minutes avec un thérapeute avant de prendre rendez-vous.
    first-session: Votre première séance à 45 $ au lieu de 90 $.
  pt:
    next_step: marcar uma primeira consulta
    how_to_accept: Pode escolher um terapeuta e um horário em https://willowmere.example/book.
    how_to_cancel: Para cancelar uma consulta, use o link do e-mail de confirmação.
    how_to_reach_a_person: Pode falar com o nosso atendimento pelo e-mail care@willowmere.example, de segunda a sexta-feira.
    intro-call: Uma chamada gratuita de 15 minutos com um terapeuta antes de marcar.
    first-session: A sua primeira sessão por US$ 45 em vez de US$ 90.
  ja:
    next_step: 初回のカウンセリングを予約する
    how_to_accept: https://willowmere.example/book からカウンセラーと日時をお選びいただけます。
    how_to_cancel: ご予約をキャンセルするには、確認メールに記載のリンクをご利用ください。
    how_to_reach_a_person: 受付へは care@willowmere.example までご連絡ください。月曜日から金曜日まで対応しております。
    intro-call: ご予約の前に、カウンセラーと15分間、無料でお電話いただけます。
    first-session: 通常90ドルの初回セッションを45ドルで受けられます。
  it:
    next_step: prenotare un primo appuntamento
    how_to_accept: Può scegliere un professionista e un orario su https://willowmere.example/book.
    how_to_cancel: Per disdire un appuntamento, usi il link nell'email di conferma.
    how_to_reach_a_person: Può contattare la nostra segreteria all'indirizzo care@willowmere.example, dal lunedì al venerdì.
    intro-call: Una chiamata gratuita di 15 minuti con un professionista prima di prenotare.
    first-session: La sua prima seduta a $45 anziché $90.
