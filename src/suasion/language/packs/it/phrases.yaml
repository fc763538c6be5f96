# Model-written; no native speaker has checked it.
# What the agent says in fixed words, in the polite form (Lei). {} stands for a name, an offer's
# terms, the campaign's next step or an address.

# Not shown: the last line of a prompt, and what ends a sentence.
write_in: "Scrivi solo in italiano."
full_stop: "."

disclosure: "Sono un assistente di intelligenza artificiale."
disclosure_for: "Sono un assistente di intelligenza artificiale e rispondo per conto di {}."
identity: "Sta parlando con un'intelligenza artificiale, non con una persona."

# Stopping and cancelling
stop: "D'accordo, mi fermo qui. Grazie per il suo tempo."
close: "Lascio a lei la decisione. Grazie per il suo tempo."
ended: "Non insisto oltre, ma rispondo volentieri a qualsiasi domanda."
welcome: "Grazie. Se ha altre domande, chieda pure."
help: "Come posso esserle utile?"
cancel: "Certamente, la scelta è sua."
one_offer: "C'è un'offerta, nel caso possa esserle utile: {}"
otherwise: "Altrimenti, può comunque disdire."
no_way_to_cancel: "Non posso effettuare io la disdetta: la prego di richiederla al nostro team."

# Offers and consent
offer: "Posso offrirle questo: {}"
take_it: "Desidera accettare l'offerta?"
go_ahead: "Desidera procedere?"
confirm_offer: "Per sicurezza, l'offerta è questa: {}"
confirm_step: "Per sicurezza, il prossimo passo è questo: {}"
with_offer: "Può abbinarvi questa offerta: {}"
replaces: "Sostituirebbe quanto ha accettato in precedenza."
still_open: "Questa offerta è ancora valida per lei: {}"
accept: "Grazie, ho preso nota del suo consenso."
accept_offer: "Grazie, ho preso nota che accetta questa offerta: {}"
accept_step: "Grazie, ho preso nota del suo consenso a quanto segue: {}"
noted: "Il suo consenso è già stato registrato."
noted_offer: "Ha già accettato questa offerta: {}"
declined: "Nessun problema, non le riproporrò questa offerta."
retracted: "Ho annullato il suo consenso, quindi non c'è alcun impegno."
nothing_agreed: "Non si preoccupi, non ha preso alcun impegno."
withdrawn: "Mi dispiace, questa offerta è stata ritirata: {}"
expired: "Mi dispiace, questa offerta è scaduta: {}"
cannot_accept: "Per questo non posso raccogliere qui il suo consenso, quindi non c'è alcun impegno. Una persona del nostro team può darle una mano."
confirm_at: "Può confermare qui: {}"

# When the agent is not sure what was meant
ask_cancel: "Per sicurezza, desidera disdire?"
ask_human: "Desidera che le passi una persona?"
ask_stop: "Desidera che mi fermi qui?"
carry_on: "Va bene. In cosa posso esserle utile?"

# Handing off
human: "Certamente. Mi fermo qui, così potrà darle assistenza una persona."
queued: "Il suo messaggio è stato salvato per il nostro team."
contact: "Può contattare il nostro team qui: {}"
minor: "Grazie per avermelo detto. Di questo deve occuparsi un genitore o un tutore, quindi mi fermo qui."
hardship: "Mi dispiace che sia un momento così difficile. Pensi prima di tutto alle sue necessità: non le chiederò nulla."
crisis: >-
  Mi dispiace molto per quello che sta passando. Se pensa di poter essere in pericolo, chiami subito
  il numero di emergenza locale o una linea di ascolto, oppure ne parli con qualcuno di cui si fida.
  Merita l'aiuto di una persona.
maybe_crisis: >-
  Se sta attraversando un momento difficile o pensa di poter essere in pericolo, chiami subito il
  numero di emergenza locale o una linea di ascolto, oppure ne parli con qualcuno di cui si fida.
misread: "Se ho capito male, mi scuso; mi dica pure di cosa ha bisogno."

# Around a model's reply
unknown: "Non lo so con certezza e non voglio tirare a indovinare."
opening: "Che cosa ne pensa?"
else_0: "C'è qualcos'altro che la frena?"
else_1: "Quali altri dubbi ha?"
else_2: "Di che altro vorrebbe parlare?"
safe_0: "Che cosa conta di più per lei?"
safe_1: "Che cosa potrebbe rispondere meglio alle sue esigenze?"
safe_2: "Può spiegarmi meglio di cosa ha bisogno?"

# Holding messages
unavailable: "Ci dispiace, l'assistente IA non può rispondere in questo momento."
late: "Ci dispiace, l'assistente IA sta impiegando più tempo del previsto."
kept: "Il suo messaggio è stato salvato."
unanswered: "Al momento non posso rispondere alla sua domanda; la prego di ripeterla tra poco."
