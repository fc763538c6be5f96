# Model-written; no native speaker has checked it.
assent: [a, accepte, accepter, accord, ai, aimerais, allez, allons, alors, appliquer, appliquez, avec,
  beaucoup, bien, bon, c, ca, ce, celle, cette, choisis, ci, convient, d, de, du, en, entendu, est, et,
  evidemment, excellent, genial, il, j, je, l, la, le, les, m, ma, marche, me, merci, moi, mon, offre, ok,
  ouais, oui, parfait, partant, partante, plaisir, plait, pour, prendre, prends, preneur, preneuse,
  profiter, s, souhaitez, suis, super, sur, svp, tres, un, une, va, vais, veux, volontiers, votre, voudrais,
  voulez, vous, "y"]
discount: [remise, reduction, rabais, cent]
mild: [ok, "d'accord", entendu]
gift: [gratuit, offert, moitié, pause, remboursement]
