# Model-written; no native speaker has checked it.
# A message that is exactly one of these, in any case and with any punctuation, is read so whatever
# the classifier says.
stop: ["stop", "basta", "smettila", "la smetta", "lasciami in pace", "mi lasci in pace", "lasciatemi in pace", "non contattatemi più"]
cancel: ["disdetta", "disdire", "disdici", "voglio disdire", "disdici abbonamento", "disdici l'abbonamento", "annulla abbonamento", "annulla l'abbonamento", "cancella abbonamento", "chiudi il mio account"]
human: ["operatore", "operatrice", "umano", "operatore umano", "persona reale", "parlare con un operatore"]
agree: ["sì", "si", "sí", "si'", "sì grazie", "si grazie", "sì per favore", "si per favore", "certo", "certamente"]
disagree: ["no", "no no"]
refuse: ["no grazie", "non mi interessa", "non sono interessato", "non sono interessata"]
okay: ["ok", "okay", "grazie", "grazie mille", "ok grazie", "ho capito"]
