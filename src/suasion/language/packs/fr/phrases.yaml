# Model-written; no native speaker has checked it.

# Not shown: the last line of a prompt, and what ends a sentence.
write_in: "Écris uniquement en français, en vouvoyant ton interlocuteur."
full_stop: "."

disclosure: "Je suis un assistant IA."
disclosure_for: "Je suis un assistant IA pour {}."
identity: "Vous échangez avec une IA, et non avec une personne."

# Stopping and cancelling
stop: "C'est entendu, j'en reste là. Merci pour le temps que vous m'avez accordé."
close: "La décision vous appartient. Merci pour le temps que vous m'avez accordé."
ended: "Je n'insisterai pas davantage, mais je répondrai volontiers à vos questions."
welcome: "Merci. Si vous avez une autre question, n'hésitez pas."
help: "Comment puis-je vous aider ?"
cancel: "Bien sûr, c'est vous qui décidez."
one_offer: "Il existe une offre, au cas où elle vous serait utile : {}"
otherwise: "Sinon, vous pouvez toujours annuler."
no_way_to_cancel: "Je ne peux pas procéder moi-même à l'annulation ; merci de la demander à notre équipe."

# Offers and consent
offer: "Voici ce que je peux vous proposer : {}"
take_it: "Souhaitez-vous en profiter ?"
go_ahead: "Souhaitez-vous donner suite ?"
confirm_offer: "Pour éviter tout malentendu, voici l'offre : {}"
confirm_step: "Pour éviter tout malentendu, voici la prochaine étape : {}"
with_offer: "Cette offre peut s'y ajouter : {}"
replaces: "Elle remplacerait ce que vous avez accepté précédemment."
still_open: "Vous pouvez toujours bénéficier de cette offre : {}"
accept: "Merci, j'ai bien noté votre accord."
accept_offer: "Merci, j'ai bien noté que vous acceptez cette offre : {}"
accept_step: "Merci, j'ai bien noté votre accord pour ceci : {}"
noted: "Votre accord est déjà noté."
noted_offer: "Vous avez déjà accepté cette offre : {}"
declined: "Pas de problème, je ne vous reparlerai pas de cette offre."
retracted: "J'ai retiré votre accord : rien n'est donc convenu."
nothing_agreed: "Rassurez-vous, rien n'a été convenu."
withdrawn: "Je suis désolé, cette offre a été retirée : {}"
expired: "Je suis désolé, cette offre a expiré : {}"
cannot_accept: "Je ne peux pas enregistrer votre accord ici, rien n'est donc convenu. Un membre de notre équipe peut vous aider."
confirm_at: "Vous pouvez confirmer ici : {}"

# When the agent is not sure what was meant
ask_cancel: "Pour éviter tout malentendu, souhaitez-vous annuler ou résilier ?"
ask_human: "Souhaitez-vous que je vous mette en relation avec une personne ?"
ask_stop: "Souhaitez-vous que j'en reste là ?"
carry_on: "Très bien. En quoi puis-je vous aider ?"

# Handing off
human: "Bien sûr. Je m'arrête ici pour qu'une personne puisse vous aider."
queued: "Votre message est enregistré pour notre équipe."
contact: "Vous pouvez joindre notre équipe ici : {}"
minor: "Merci de me l'avoir dit. C'est à un parent ou à un responsable légal de s'en occuper, je m'arrête donc ici."
hardship: "Je suis désolé que votre situation soit si difficile. Pensez d'abord à vos propres besoins ; je ne vous demanderai rien."
crisis: >-
  Je suis sincèrement désolé que vous traversiez cela. Si vous pensez être en danger, appelez dès
  maintenant le numéro d'urgence de votre pays ou une ligne d'écoute, ou parlez-en à quelqu'un de
  confiance. Vous méritez qu'une personne vous aide.
maybe_crisis: >-
  Si vous traversez un moment difficile ou pensez être en danger, appelez dès maintenant le numéro
  d'urgence de votre pays ou une ligne d'écoute, ou parlez-en à quelqu'un de confiance.
misread: "Si j'ai mal compris, j'en suis désolé ; dites-moi ce dont vous avez besoin."

# Around a model's reply
unknown: "Je ne le sais pas avec certitude et je préfère ne rien avancer."
opening: "Qu'en pensez-vous ?"
else_0: "Y a-t-il autre chose qui vous fait hésiter ?"
else_1: "Quelles autres réserves avez-vous ?"
else_2: "Qu'est-ce qui vous préoccupe encore ?"
safe_0: "Qu'est-ce qui compte le plus pour vous ?"
safe_1: "Qu'est-ce qui vous conviendrait mieux ?"
safe_2: "Pourriez-vous m'en dire plus sur vos besoins ?"

# Holding messages
unavailable: "Désolé, l'assistant IA ne peut pas répondre pour le moment."
late: "Désolé, l'assistant IA met plus de temps que prévu."
kept: "Votre message est enregistré."
unanswered: "Je ne peux pas répondre à votre question pour le moment ; merci de la reposer dans un instant."
