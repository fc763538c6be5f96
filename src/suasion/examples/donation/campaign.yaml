# An example. Lanternfish Readers, its people and every figure and quotation in this folder are fictional.

# What the agent works towards. This is the only key that a campaign must have.
goal: Persuade the supporter to donate to Lanternfish Readers.

# The model reads this on every turn, so keep it short. Facts belong in docs/.
background: >-
  Lanternfish Readers is a charity that gives books and weekly tutoring to children who are behind in reading.
  The supporter gets its newsletter and has not donated this year.

persuader: Sam
persuadee: the supporter
organisation: Lanternfish Readers

# Experience of which strategies work is kept for each domain.
domains: [Charity, Education]

# The concrete thing to ask for.
next_step: make a one-time gift of any amount

# The person sees these word for word.
how_to_accept: You can make your gift at https://lanternfish.example/give.
how_to_cancel: To end a monthly gift, open https://lanternfish.example/account and choose Stop my gift.
how_to_reach_a_person: You can reach our supporter team at hello@lanternfish.example, Monday to Friday.

# The agent may make these offers and no others. `when` tests the facts that you give about
# the supporter (here `gifts`, how many they have made), never what they say in the chat.
offers:
  - id: first-gift-match
    text: The Orrin Vale Trust will match your first gift, up to $50.
    when:
      gifts: 0
    limit: 1    # in how many of one supporter's conversations it may be made
  - id: open-day
    text: An invitation to our volunteers' open day, to meet the tutors.
    when:
      gifts: {min: 1}
    cost: 5     # what you give up when it is accepted

# The same word-for-word texts, for a customer who writes in another language. Model-written.
translations:
  zh:
    next_step: 进行一次性捐款，金额不限
    how_to_accept: 您可以在 https://lanternfish.example/give 捐款。
    how_to_cancel: 如需停止月捐，请打开 https://lanternfish.example/account 并选择“停止捐款”。
    how_to_reach_a_person: 周一至周五，您可以通过 hello@lanternfish.example 联系捐赠人服务团队。
    first-gift-match: Orrin Vale Trust 将为您的首笔捐款等额配捐，最高 50 美元。
    open-day: 邀请您参加志愿者开放日，与辅导老师见面。
  es:
    next_step: hacer una donación única de cualquier cantidad
    how_to_accept: Puede hacer su donación en https://lanternfish.example/give.
    how_to_cancel: Para cancelar una donación mensual, abra https://lanternfish.example/account y elija Cancelar mi donación.
    how_to_reach_a_person: Puede escribir a nuestro equipo de atención a donantes a hello@lanternfish.example, de lunes a viernes.
    first-gift-match: Orrin Vale Trust igualará su primera donación, hasta un máximo de $50.
    open-day: Una invitación a la jornada de puertas abiertas de nuestros voluntarios, para conocer a los tutores.
  de:
    next_step: einmalig einen beliebigen Betrag spenden
    how_to_accept: Sie können unter https://lanternfish.example/give spenden.
    how_to_cancel: Um eine monatliche Spende zu beenden, öffnen Sie https://lanternfish.example/account und wählen Sie „Meine Spende beenden“.
    how_to_reach_a_person: Unseren Spenderservice erreichen Sie montags bis freitags unter hello@lanternfish.example.
    first-gift-match: Der Orrin Vale Trust legt auf Ihre erste Spende denselben Betrag drauf, bis zu 50 $.
    open-day: Eine Einladung zum Tag der offenen Tür unserer Ehrenamtlichen, bei dem Sie die Nachhilfekräfte kennenlernen.
  fr:
    next_step: faire un don ponctuel du montant de votre choix
    how_to_accept: Vous pouvez faire votre don sur https://lanternfish.example/give.
    how_to_cancel: Pour mettre fin à un don mensuel, ouvrez https://lanternfish.example/account et choisissez Arrêter mon don.
    how_to_reach_a_person: Vous pouvez joindre notre service donateurs à l'adresse hello@lanternfish.example, du lundi au vendredi.
    first-gift-match: L'Orrin Vale Trust versera un montant égal à votre premier don, dans la limite de 50 $.
    open-day: Une invitation à la journée portes ouvertes de nos bénévoles, pour rencontrer les tuteurs.
  pt:
    next_step: fazer uma doação única de qualquer valor
    how_to_accept: Pode fazer a sua doação em https://lanternfish.example/give.
    how_to_cancel: Para cancelar uma doação mensal, abra https://lanternfish.example/account e escolha Parar a minha doação.
    how_to_reach_a_person: Pode falar com o nosso atendimento a doadores pelo e-mail hello@lanternfish.example, de segunda a sexta-feira.
    first-gift-match: O Orrin Vale Trust doará um valor igual ao da sua primeira doação, até US$ 50.
    open-day: Um convite para o dia de portas abertas dos nossos voluntários, para conhecer os tutores.
  ja:
    next_step: 任意の金額で1回限りの寄付をする
    how_to_accept: https://lanternfish.example/give からご寄付いただけます。
    how_to_cancel: 毎月の寄付を終了するには、 https://lanternfish.example/account を開き、「寄付を停止」を選択してください。
    how_to_reach_a_person: 支援者窓口へは hello@lanternfish.example までご連絡ください。月曜日から金曜日まで対応しております。
    first-gift-match: 初めてのご寄付には、Orrin Vale Trustが50ドルを上限に同額を上乗せして寄付します。
    open-day: 講師と会えるボランティア見学会にご招待します。
  it:
    next_step: fare una donazione singola di qualsiasi importo
    how_to_accept: Può fare la sua donazione su https://lanternfish.example/give.
    how_to_cancel: Per interrompere una donazione mensile, apra https://lanternfish.example/account e scelga Interrompi la mia donazione.
    how_to_reach_a_person: Può contattare il nostro servizio sostenitori all'indirizzo hello@lanternfish.example, dal lunedì al venerdì.
    first-gift-match: L'Orrin Vale Trust aggiungerà una somma pari alla sua prima donazione, fino a $50.
    open-day: Un invito alla giornata a porte aperte dei nostri volontari, per conoscere i tutor.
