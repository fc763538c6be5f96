# Model-written; no native speaker has checked it.
assent: [accettare, accettarla, accetto, accordo, affare, allora, applica, applicare, applichi,
  assolutamente, bene, benissimo, certamente, certo, che, ci, con, d, dai, del, desidera, di, e, esatto,
  fatto, favore, grazie, il, io, l, la, le, lo, mi, mia, mille, mio, offerta, oggi, ok, ottimo, per,
  perfetto, piace, prendo, procedi, proceda, procediamo, pure, quella, quello, questa, questo, scelgo, si,
  sto, sua, un, una, va, voglio, volentieri, vorrei, vuoi, vuole]
discount: [sconto, riduzione, cento]
mild: [ok, va bene, "d'accordo"]
gift: [gratis, gratuito, omaggio, metà, pausa, rimborso]
