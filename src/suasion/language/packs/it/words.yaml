# Model-written; no native speaker has checked it.
assent: [applico, attivo, posso, procedo, vai,
  accettare, accettarla, accetto, accordo, affare, allora, applica, applicare, applichi,
  assolutamente, bene, benissimo, certamente, certo, che, ci, con, d, dai, del, desidera, di, e, esatto,
  fatto, favore, grazie, il, io, l, la, le, lo, mi, mia, mille, mio, offerta, oggi, ok, ottimo, per,
  perfetto, piace, prendo, procedi, proceda, procediamo, pure, quella, quello, questa, questo, scelgo, si,
  sto, sua, un, una, va, voglio, volentieri, vorrei, vuoi, vuole]
discount: [sconto, riduzione, cento]
mild: [ok, va bene, "d'accordo"]
gift: [gratis, gratuito, omaggio, metà, pausa, rimborso]
first: [primo, prima]
second: [secondo, seconda]
agent: [agente, assistente, operatore, operatrice, IA, risposta, messaggio]
customer: [cliente, utente, donatore, donatrice, paziente, abbonato, abbonata, socio]
to: [a, al]
notes: [strategia, tattica, convinzione, desiderio, intenzione, emozione, ragionamento, spiegazione,
  traduzione]
remark: [nota]
about_reply: [strateg, persua, risposta, messaggio]
narration: [dice, spiega, risponde, chiede, aggiunge]
narrated: ["l'agente", "l'assistente"]
not_narrated: [io, lei, tu, noi, il nostro, la nostra, un, una]
obliging: [certo]
presenting: [ecco]
quoting: [dice, scrive, racconta]
greetings: [ciao, salve, buongiorno, gentile, grazie]
addressing: [lei, tu, può, puoi, vuole, cosa, come]
yes_or_no: [sì, "no"]
first_person: [io, il mio, la mia]
price_questions: ["Quanto costa?", quanto viene, "Qual è il prezzo?"]
