# Model-written; no native speaker has checked it.
assent: [applique, active, puis,
  a, accepte, accepter, accord, ai, aimerais, allez, allons, alors, appliquer, appliquez, avec,
  beaucoup, bien, bon, c, ca, ce, celle, cette, choisis, ci, convient, d, de, du, en, entendu, est, et,
  evidemment, excellent, genial, il, j, je, l, la, le, les, m, ma, marche, me, merci, moi, mon, offre, ok,
  ouais, oui, parfait, partant, partante, plaisir, plait, pour, prendre, prends, preneur, preneuse,
  profiter, s, souhaitez, suis, super, sur, svp, tres, un, une, va, vais, veux, volontiers, votre, voudrais,
  voulez, vous, "y"]
discount: [remise, reduction, rabais, cent]
mild: [ok, "d'accord", entendu]
gift: [gratuit, offert, moitié, pause, remboursement]
first: [premier, première]
second: [deuxième, second, seconde]
agent: [agent, assistant, assistante, conseiller, conseillère, IA, réponse, message]
customer: [client, cliente, utilisateur, utilisatrice, donateur, donatrice, patiente, abonné, abonnée, membre]
to: [à, au]
notes: [stratégie, tactique, croyance, désir, raisonnement, explication, traduction]
remark: [note, remarque]
about_reply: [stratégi, persua, réponse]
narration: [dit, explique, répond, demande, ajoute]
narrated: ["l'agent", "l'assistant"]
not_narrated: [je, vous, tu, nous, notre, un, une]
obliging: [bien sûr]
presenting: [voici]
quoting: [dit, écrit, témoigne]
greetings: [bonjour, salut, cher, chère, merci]
here: [ici, "à l'appareil"]
addressing: [vous, votre, tu, je, nous, que, comment]
yes_or_no: [oui, non]
first_person: [je, "j'ai", mon, ma, mes]
price_questions: ["Combien ça coûte ?", "c'est combien", "Quel est le prix ?"]
